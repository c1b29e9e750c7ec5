/** What goes beside the board: the rivals' colours in a race, or the votes on a shared one. */
import type { Progress, RoomPlayer, RoundView } from "@wordie/core/rooms";
import { isWin } from "@wordie/core/rules";
import { terminalRoomsText } from "@wordie/messages/terminal";
import { type InRoom, nameOfPlayer } from "@wordie/play/rooms";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import type { Size } from "../../ui/terminal.ts";
import { fitted, padded, widthOf, wrap } from "../../ui/text.ts";
import { marksLine } from "../game/screen/frame.ts";
import { starred } from "./report.ts";

/** How many of Hangman's letters go in a row. */
const LETTERS_IN_ROW = 6;
const GAP = "  ";

interface Rival extends Pick<Progress, "status"> {
  name: string;
  guesses: number;
  rows: string[];
  latest: string;
}

/** A row has a mark for each letter; or, with several boards, one for each, green once solved. */
function rivalOf({ turns, status }: Progress, player: RoomPlayer, { board }: RoundView): Rival {
  const known = { name: starred(player), status, guesses: turns.length };
  if (board.kind === "hangman") {
    const all = turns.join("");
    return {
      ...known,
      rows: all.match(new RegExp(`.{1,${LETTERS_IN_ROW}}`, "g")) ?? [],
      latest: all.slice(-LETTERS_IN_ROW),
    };
  }
  const ofBoard = (marks: string | null) =>
    !marks || isWin(marks) ? "G" : /[GY]/.test(marks) ? "Y" : "B";
  const rows = turns.map((turn) => (turn.length > 1 ? turn.map(ofBoard) : turn).join(""));
  return { ...known, rows, latest: rows.at(-1) ?? "" };
}

function marksInRow({ board, length }: RoundView): number {
  if (board.kind === "hangman") return LETTERS_IN_ROW;
  return board.boards.length > 1 ? board.boards.length : length;
}

const SIGN = { won: "✓", lost: "×", playing: " " };

function row(marks: string, count: number, cell: number, palette: Palette): string {
  const open = "·"
    .padStart(Math.min(2, cell))
    .padEnd(cell)
    .repeat(Math.max(0, count - marks.length));
  return marksLine(marks, undefined, cell, palette) + palette.dim(open);
}

/** Cells of one size, in as many columns as fit. */
function grid(
  cells: readonly string[][],
  across: number,
  width: number,
  spaced: boolean,
): string[] {
  const lines: string[] = [];
  for (let at = 0; at < cells.length; at += across) {
    const band = cells.slice(at, at + across);
    if (at > 0 && spaced) lines.push("");
    lines.push(
      ...(band[0] ?? []).map((_, i) => band.map((cell) => padded(cell[i] ?? "", width)).join(GAP)),
    );
  }
  return lines;
}

const acrossIn = ({ columns }: Size, width: number) =>
  Math.floor((columns + GAP.length) / (width + GAP.length));

/** A small board for each, if they all fit. */
function asBoards(
  rivals: Rival[],
  round: RoundView,
  room: Size,
  palette: Palette,
): string[] | undefined {
  const count = marksInRow(round);
  const limit = round.board.kind === "words" ? round.board.rules.turns : null;
  const height = Math.min(limit ?? 5, 8);
  for (const cell of [3, 2]) {
    const width = Math.max(count * cell, 10);
    const across = acrossIn(room, width);
    if (across < 1 || Math.ceil(rivals.length / across) * (height + 2) - 1 > room.rows) continue;
    const boards = rivals.map(({ name, status, rows }) => {
      const shown = rows.slice(-height);
      const sign = SIGN[status].trim();
      const title = sign ? `${fitted(name, width - 2)} ${sign}` : fitted(name, width);
      return [
        title,
        ...Array.from({ length: height }, (_, i) => row(shown[i] ?? "", count, cell, palette)),
      ];
    });
    return grid(boards, across, width, true);
  }
  return undefined;
}

const SHORTEST_NAME = 8;

/** A line for each, with their latest row. If even those do not fit, the furthest on are shown. */
function asLines(rivals: Rival[], round: RoundView, room: Size, palette: Palette): string[] {
  const count = marksInRow(round);
  const rest = count + 5;
  const most = Math.max(1, acrossIn(room, SHORTEST_NAME + rest));
  const across = Math.min(most, Math.ceil(rivals.length / room.rows));
  const longest = Math.max(...rivals.map(({ name }) => widthOf(name)));
  const width = Math.min(
    longest + rest,
    Math.floor((room.columns + GAP.length) / across) - GAP.length,
  );
  const isCrowded = rivals.length > across * room.rows;
  const ahead = ({ status, latest }: Rival) =>
    status === "won" ? 99 : latest.replace(/[^G]/g, "").length;
  const shown = isCrowded
    ? rivals.toSorted((a, b) => ahead(b) - ahead(a)).slice(0, across * room.rows - 1)
    : rivals;
  const cells = shown.map(({ name, latest, guesses, status }) => [
    `${padded(fitted(name, width - rest), width - rest)} ${row(latest, count, 1, palette)}${String(guesses).padStart(3)}${SIGN[status]}`,
  ]);
  if (isCrowded) cells.push([terminalRoomsText(t).more({ count: rivals.length - shown.length })]);
  return grid(cells, across, width, false);
}

function ballotLines(
  { players, me, plays }: InRoom,
  { ballot, progress }: RoundView,
  room: Size,
  palette: Palette,
) {
  const text = terminalRoomsText(t);
  const cast = ballot.proposals.flatMap(({ seats }) => seats).length;
  const longest = Math.max(...ballot.proposals.map(({ guess }) => guess.length));
  const lines = ballot.proposals
    .toSorted((one, other) => other.seats.length - one.seats.length)
    .map(({ guess, seats }) => {
      const names = players
        .filter(({ seat }) => seats.includes(seat))
        .map((one) => nameOfPlayer(t, one));
      const line = `${seats.includes(me.seat) ? "›" : " "} ${guess.toUpperCase().padEnd(longest)} ${String(seats.length).padStart(2)}  `;
      return (
        palette.bold(line) + palette.dim(fitted(names.join(", "), room.columns - widthOf(line)))
      );
    });
  const heading = wrap(
    cast === 0 && plays ? text.propose() : text.votes({ cast, voters: progress.length }),
    room.columns,
  );
  return [...heading, ...lines].slice(0, room.rows).map((line) => padded(line, room.columns));
}

/** At most as many lines as there is room for. */
export function rivalLines(
  inRoom: InRoom,
  round: RoundView,
  room: Size,
  palette: Palette,
): string[] {
  if (room.rows < 1) return [];
  if (inRoom.settings.together) return ballotLines(inRoom, round, room, palette);
  const rivals = round.progress.flatMap((progress) => {
    const player = inRoom.players.find(({ seat }) => seat === progress.seat);
    return player && player !== inRoom.me ? rivalOf(progress, player, round) : [];
  });
  if (rivals.length === 0) return [];
  return asBoards(rivals, round, room, palette) ?? asLines(rivals, round, room, palette);
}
