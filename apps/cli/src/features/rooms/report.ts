/** A room's results, on the screen and in plain lines. */
import type { Mark, View } from "@wordie/core";
import type { RoomPlayer, RoundResult } from "@wordie/core/rooms";
import { marksByTurn } from "@wordie/core/rules";
import { scoreOf, scoreTableText } from "@wordie/messages";
import { terminalRoomsText } from "@wordie/messages/terminal";
import {
  describePoints,
  describeWinners,
  describeWordScore,
  type InRoom,
  nameOfPlayer,
  revealOf,
  type Skills,
  scoresByWord,
  scoreTableOf,
  standingsAfter,
  tagsOf,
} from "@wordie/play/rooms";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import { centre, fitted, flow, widthOf, wrap } from "../../ui/text.ts";

/** A name with what there is to say of its owner. */
export function labelOf(player: RoomPlayer, room: InRoom): string {
  const tags = tagsOf(t, player, room);
  return nameOfPlayer(t, player) + (tags.length > 0 ? ` (${tags.join(", ")})` : "");
}

/** Whoever chose the words has a star, which `starNote` explains. */
export const starred = (player: RoomPlayer) =>
  (player.choseWords ? "*" : "") + nameOfPlayer(t, player);

export function starNote({ players }: InRoom): string[] {
  const chooser = players.find(({ choseWords, role }) => choseWords && role === "player");
  return chooser ? [terminalRoomsText(t).chose({ name: chooser.name })] : [];
}

const nameAt = ({ players }: InRoom, seat: number) =>
  starred(players.find((one) => one.seat === seat) as RoomPlayer);

/** Lines of one width. Names are in the second column, and the others hold numbers. */
function aligned(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) => row.map(String));
  const widths = (cells[0] ?? []).map((_, i) =>
    Math.max(...cells.map((row) => widthOf(row[i] ?? ""))),
  );
  const padded = (cell: string, i: number) => {
    const spaces = " ".repeat((widths[i] ?? 0) - widthOf(cell));
    return i === 1 ? cell + spaces : spaces + cell;
  };
  return cells.map((row) => row.map(padded).join("  "));
}

/** Each guess in its colours. On several boards a guess has several, and so shows none. */
function guessesOf(view: View, palette: Palette): string[] {
  return marksByTurn(view).map(([marks, ...others], turn) => {
    const letters = Array.from(view.guesses[turn] ?? "", (letter) => letter.toUpperCase());
    if (others.length > 0 || !marks) return letters.join("");
    return letters.map((letter, i) => palette.mark[(marks[i] ?? marks) as Mark](letter)).join("");
  });
}

const NARROW_NAME = 8;

/** Everyone's letters and score in a round. With `skills`, also those and the points so far. */
export function revealLines(
  room: InRoom,
  result: RoundResult,
  skills: Skills | undefined,
  palette: Palette,
  width: number,
): string[] {
  const { column } = terminalRoomsText(t);
  const finishes = revealOf(room, result);
  const standings = standingsAfter(room, result.number);
  // The screen has one table, and so it is in the order of the standings.
  const order = skills
    ? standings
    : finishes.map(({ seat }, i) => ({ seat, rank: i + 1, points: 0 }));
  const found = order.map(({ seat }) => finishes.find((finish) => finish.seat === seat));
  const rows = order.map(({ seat, rank, points }, i) => {
    const finish = found[i];
    const score = finish
      ? [scoreOf(t, finish.view), Math.round(finish.time / 1000), `+${finish.points}`]
      : ["", "", ""];
    const grade = finish && skills?.[finish.game.id];
    const skill = grade === undefined ? (finish ? "…" : "") : (grade ?? "-");
    return skills
      ? [rank, nameAt(room, seat), points, ...score, skill]
      : ["", nameAt(room, seat), ...score];
  });
  const heading = [
    "",
    "",
    ...(skills ? [column.total()] : []),
    "",
    "s",
    "",
    ...(skills ? [column.skill()] : []),
  ];
  const whole = [heading, ...rows];
  // A narrow screen goes without the round's time and points, and the ends of names.
  const narrow = whole.map(([rank = "", name = "", ...rest]) => [
    rank,
    fitted(String(name), NARROW_NAME),
    ...rest.toSpliced(2, 2),
  ]);
  const fits = !skills || widthOf(aligned(whole)[0] ?? "") <= width;
  const [top = "", ...lines] = aligned(fits ? whole : narrow);
  const beside = width - widthOf(top) - 2;
  const body = lines.flatMap((plain, i) => {
    const [line, view] = [
      order[i]?.seat === room.me.seat ? palette.bold(plain) : plain,
      found[i]?.view,
    ];
    const guesses = view ? guessesOf(view, palette) : [];
    if (beside < 15) return [line, ...flow(guesses, width - 4).map((part) => `    ${part}`)];
    const [first = "", ...rest] = flow(guesses, beside);
    return [`${line}  ${first}`, ...rest.map((part) => " ".repeat(widthOf(top) + 2) + part)];
  });
  return [palette.dim(top), ...body, ...starNote(room).map(palette.dim)];
}

export function standingLines(room: InRoom, rounds: number, palette: Palette): string[] {
  const rows = standingsAfter(room, rounds).map((one) => [
    one.rank,
    nameAt(room, one.seat),
    describePoints(t, one),
  ]);
  return [palette.bold(terminalRoomsText(t).standings()), ...aligned(rows)];
}

const STEP_WIDTH = 22;

/** The first three, the winner in the middle. Nothing in a narrow window, or if nobody scored. */
export function podiumLines(room: InRoom, palette: Palette, width: number): string[] {
  const [first, second, third] = room.standings;
  const step = Math.min(STEP_WIDTH, Math.floor(width / 3));
  if (!first?.points || step < 19) return [];
  const columns = [second, first, third].map((one) => {
    if (!one) return ["", "", "", ""];
    const height = 4 - Math.min(one.rank, 3);
    const paint =
      one.rank === 1 ? palette.mark.G : one.rank === 2 ? palette.mark.Y : palette.mark.B;
    const face = (text: string) =>
      palette.colour ? paint(centre(text, step - 2)) : `|${centre(text, step - 4)}|`;
    const faces = [`${one.rank} · ${describePoints(t, one)}`, "", ""].slice(0, height).map(face);
    return [
      ...Array<string>(3 - height).fill(""),
      palette.bold(fitted(nameAt(room, one.seat), step - 1)),
      ...faces,
    ];
  });
  return [0, 1, 2, 3].map((line) =>
    columns.map((column) => centre(column[line] ?? "", step)).join(""),
  );
}

/** How each word went, numbered as the columns of `playerLines` are. */
function wordLines(room: InRoom, width: number): string[] {
  return scoresByWord(scoreTableOf(room)).flatMap((score, i) =>
    wrap(
      `${i + 1}. ${score.word.toUpperCase()}: ${describeWordScore(t, score, room.settings)}`,
      width,
    ),
  );
}

/** Results by word, and then by player: the guesses that each word took, or X. */
export function resultLines(room: InRoom, palette: Palette, width: number): string[] {
  // On a shared board all score alike, so there is nobody to rank.
  if (room.settings.together) return wordLines(room, width);
  const { words, players } = scoreTableOf(room);
  const rows = players.map(({ rank, name, points, scores }) => [
    ...[rank, name, points],
    ...scores.map((score) => (!score ? "" : score.won ? score.turns : "X")),
  ]);
  const [top = "", ...lines] = aligned([
    ["", "", scoreTableText(t).points(), ...words.map((_, i) => `${i + 1}.`)],
    ...rows,
  ]);
  return [...wordLines(room, width), "", palette.dim(top), ...lines];
}

/** Who won; and for the host, how each word went. */
export function closingLines(room: InRoom, palette: Palette, width: number): string[] {
  const winners = wrap(describeWinners(t, room), width).map(palette.bold);
  return room.isHost ? [...winners, ...wordLines(room, width)] : winners;
}
