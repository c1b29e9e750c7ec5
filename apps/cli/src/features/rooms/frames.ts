/** The screens of a room: its lobby, a round, and the results. */
import type { RoundResult, RoundView } from "@wordie/core/rooms";
import { kindOf } from "@wordie/core/rules";
import { describeNote, describeRefusal, describeReply, roomsText } from "@wordie/messages";
import { terminalRoomsText, terminalScreenText } from "@wordie/messages/terminal";
import { qrCodeOf } from "@wordie/play/challenges";
import {
  describeClocks,
  describeEvent,
  describeRound,
  describeSettings,
  describeWait,
  describeWinners,
  type InRoom,
  notesOf,
  type RoomController,
} from "@wordie/play/rooms";
import { GIVE_UP } from "../../platform/session.ts";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import type { Size } from "../../ui/terminal.ts";
import { block, flow, padded, widthOf, wrap } from "../../ui/text.ts";
import { qrLines } from "../challenges/sharing.ts";
import { centred, drawGame, type KeyHelp, keyHelpLines, textWidth } from "../game/screen/frame.ts";
import { labelOf, podiumLines, revealLines, starNote } from "./report.ts";
import { rivalLines } from "./rivals.ts";
import { commandsFor } from "./slash-commands.ts";

/** What the screen holds besides the controller's state. */
export interface ScreenState {
  /** A slash command, while it is being typed. */
  command?: string | undefined;
  /** Hangman's whole word, while it is being typed. */
  whole?: string | undefined;
  /** Asked until the next key. */
  question?: string | undefined;
  /** A refusal, until the next key. */
  alert?: string | undefined;
  /** The latest thing that happened. */
  news?: string | undefined;
  scrolled: number;
}

interface Frame {
  controller: RoomController;
  room: InRoom;
  state: ScreenState;
  palette: Palette;
}

function sideBySide(
  left: readonly string[],
  right: readonly string[],
  leftWidth: number,
  rightWidth: number,
): string[] {
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, i) => padded(left[i] ?? "", leftWidth) + padded(right[i] ?? "", rightWidth),
  );
}

const qrCodes = new Map<string, boolean[][] | undefined>();

/** Nothing where it would not fit. */
function qrFor({ link }: InRoom, palette: Palette, space: Size): string[] {
  if (!qrCodes.has(link)) qrCodes.set(link, qrCodeOf(t, link).value?.modules);
  const modules = qrCodes.get(link);
  const drawn = modules && qrLines(modules, palette.colour, space);
  return Array.isArray(drawn) ? drawn : [];
}

const NARROWEST_COLUMN = 30;
const WIDEST_FRAME = 120;

function lobbyLines({ room, palette }: Frame, space: Size): string[] {
  const text = terminalRoomsText(t);
  const columns = Math.min(space.columns, WIDEST_FRAME);
  const link = wrap(room.link, space.columns).map(palette.bold);
  const rows = space.rows - link.length;
  const qr = qrFor(room, palette, { columns: columns - NARROWEST_COLUMN, rows });
  const left = qr.length > 0 ? widthOf(qr[0] ?? "") + 2 : 0;
  const width = Math.min(columns - left - 1, textWidth(space));
  const count = room.players.filter(({ role }) => role !== "presenter").length;
  const top = [
    "",
    palette.inverse(palette.bold(`  ${[...room.code].join(" ")}  `)),
    "",
    ...flow(describeSettings(t, room.settings), width, " · "),
    ...(room.isLocal ? wrap(roomsText(t).localOnly(), width).map(palette.dim) : []),
    "",
    palette.bold(text.players({ count })),
  ];
  const labels = room.players.map((player) => labelOf(player, room));
  const fits = (shown: number) => {
    // The latest are the ones who are looking for their names.
    const more = shown < labels.length ? [text.more({ count: labels.length - shown })] : [];
    return flow([...labels.slice(labels.length - shown), ...more], width, " · ");
  };
  let shown = labels.length;
  while (shown > 0 && fits(shown).length > rows - top.length) shown--;
  const about = [...top, ...fits(shown)];
  return [...link, ...(left ? sideBySide(qr, about, left, width) : about)];
}

const BOARD_COLUMNS = 41;

function roundLines(frame: Frame, round: RoundView, space: Size): string[] {
  const { controller, room, state, palette } = frame;
  const { game, draft } = controller.game.state;
  if (!game) {
    const { board } = round;
    const blanks = board.kind === "hangman" ? [[...board.shown].join(" ")] : [];
    const size = { columns: space.columns - 2, rows: space.rows - 1 - blanks.length };
    return [...blanks, "", ...block(rivalLines(room, round, size, palette))];
  }
  const overlay = Object.assign(state, { typed: draft, turned: Infinity });
  const columns = Math.min(space.columns, WIDEST_FRAME);
  const isWide = kindOf(round.rules).shape(round.rules).boards > 1;
  if (isWide || columns < BOARD_COLUMNS + NARROWEST_COLUMN) {
    const size = { columns: space.columns - 2, rows: Math.min(3, Math.floor(space.rows / 6)) };
    const below = block(rivalLines(room, round, size, palette));
    const drawn = drawGame(
      game,
      overlay,
      [],
      { ...space, rows: space.rows - below.length },
      palette,
    );
    return [...sideBySide(drawn, [], space.columns, 0), ...below];
  }
  const left = Math.max(BOARD_COLUMNS, Math.floor(columns / 2));
  const size = { columns: columns - left - 1, rows: space.rows };
  const drawn = drawGame(game, overlay, [], { columns: left - 1, rows: space.rows }, palette);
  const beside = rivalLines(room, round, size, palette);
  return sideBySide(
    drawn,
    beside.length < space.rows - 1 ? ["", "", ...beside] : beside,
    left,
    size.columns,
  );
}

function resultLines(frame: Frame, result: RoundResult, space: Size): string[] {
  const { controller, room, state, palette } = frame;
  const width = Math.min(space.columns - 2, WIDEST_FRAME);
  const isFinal = room.phase === "final";
  const said = [
    describeEvent(t, { kind: "ended", result }, room),
    isFinal && describeWinners(t, room),
  ];
  const heading = wrap(said.filter(Boolean).join(" "), width).map(palette.bold);
  const { game } = controller.game.state;
  if (room.settings.together && game) {
    const grade = controller.state.skills[game.id];
    const skill = typeof grade === "number" ? roomsText(t).skill({ grade }) : "";
    const overlay = Object.assign(state, { typed: "", turned: Infinity });
    return sideBySide(
      drawGame(game, overlay, ["", ...heading, skill], space, palette),
      [],
      space.columns,
      0,
    );
  }
  const podium = isFinal && space.rows > 14 ? podiumLines(room, palette, width) : [];
  const [columns = "", ...rows] = revealLines(
    room,
    result,
    controller.state.skills,
    palette,
    width,
  );
  const top = [...heading, ...(podium.length > 0 ? ["", ...podium] : []), ""];
  const height = Math.max(1, space.rows - top.length - 1);
  const hidden = Math.max(0, rows.length - height);
  // As on a board, it counts from the end; and so it is negative here.
  state.scrolled = Math.max(-hidden, Math.min(0, state.scrolled));
  const table = block([columns, ...rows]);
  return [...top, table[0] ?? "", ...table.slice(1 - state.scrolled, 1 - state.scrolled + height)];
}

function keysOf({ controller, room }: Frame): KeyHelp[] {
  const [{ does }, screen] = [terminalRoomsText(t), terminalScreenText(t)];
  const { round, phase, isHost, settings, plays } = room;
  const { game } = controller.game.state;
  const keys: (KeyHelp | false | undefined)[] = [];
  if (round && plays && game?.view.status === "playing") {
    const { guessesWords } = kindOf(round.rules);
    keys.push(
      guessesWords && [screen.key.enter(), settings.together ? does.vote() : screen.does.guess()],
      "whole" in round.rules && [screen.key.enter(), screen.does.whole()],
      guessesWords && settings.together && ["Tab", does.proposals()],
      !settings.together && [GIVE_UP, screen.does.giveUp()],
    );
  }
  keys.push(
    isHost && phase === "lobby" && [screen.key.enter(), does.start()],
    isHost && phase === "between" && [screen.key.space(), does.next()],
    !round && game?.finished && ["R", screen.does.review()],
    !round && room.results.length > 0 && ["T", does.results()],
    !round && room.results.length > 0 && room.standings.length > 8 && ["↑↓", screen.does.scroll()],
    isHost && phase === "playing" && ["/end", does.end()],
    isHost && phase === "final" && !room.closed
      ? ["/rematch", does.rematch()]
      : ["/", does.commands()],
    [phase === "final" ? "Q" : "Ctrl-C", screen.does.leave()],
  );
  return keys.flatMap((key) => (key ? [key] : []));
}

/** What is being typed or asked, else what is wrong, else what there is to know. */
function messageLines({ controller, room, state, palette }: Frame, size: Size): string[] {
  const lines = (text: string) => wrap(text, textWidth(size));
  const { refusal, game } = controller.game.state;
  if (state.command !== undefined) {
    return [
      ...lines(`${state.command}_`).map(palette.bold),
      ...flow(commandsFor(room), textWidth(size), "  ").map(palette.dim),
    ];
  }
  const alert =
    state.question ??
    (state.whole === undefined
      ? undefined
      : terminalScreenText(t).wholeWord({ typed: state.whole })) ??
    state.alert ??
    (room.round && refusal ? describeRefusal(t, refusal) : undefined) ??
    (controller.state.status === "reconnecting"
      ? describeEvent(t, { kind: "offline" }, room)
      : undefined);
  if (alert) return lines(alert).map((line) => palette.inverse(palette.bold(` ${line} `)));
  const { round } = room;
  const reply =
    round && game?.view.kind === "hangman" && game.view.status === "playing"
      ? describeReply(t, game.view)
      : [];
  const notes = round ? notesOf(round).map((note) => describeNote(t, note)) : [];
  const said = [describeWait(t, room), ...reply].filter(Boolean).join(" ");
  const all = [...notes, said].flatMap((text) => (text ? lines(text) : []));
  const aside = state.news ?? (round ? starNote(room)[0] : undefined);
  return aside && all.length < MESSAGE_LINES
    ? [...all, ...lines(aside).slice(0, 1).map(palette.dim)]
    : all;
}

const MESSAGE_LINES = 2;

function headingOf({ controller, room, palette }: Frame): string {
  const number = room.round?.number ?? room.results.length;
  const parts = [
    palette.bold(terminalRoomsText(t).heading({ code: room.code })),
    room.locked && terminalRoomsText(t).locked(),
    number > 0 && describeRound(t, number, room.settings),
    ...describeClocks(t, room, controller.now()).map(palette.bold),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function drawRoom(frame: Frame, size: Size): string[] {
  const { room, palette } = frame;
  const result = room.results.at(-1);
  const message = messageLines(frame, size);
  const blank = Array<string>(Math.max(0, MESSAGE_LINES - message.length)).fill("");
  const footer = [...message, ...blank, ...keyHelpLines(keysOf(frame), size, palette)];
  const heading = wrap(headingOf(frame), size.columns);
  const space = { columns: size.columns, rows: size.rows - heading.length - footer.length };
  const body = room.round
    ? roundLines(frame, room.round, space)
    : result
      ? resultLines(frame, result, space)
      : lobbyLines(frame, space);
  // The footer stays where it is, whoever comes or goes.
  const rows = Math.max(0, Math.min(space.rows, Math.max(body.length, 20)));
  return centred(
    [...heading, ...Array.from({ length: rows }, (_, i) => body[i] ?? ""), ...footer],
    size,
  );
}
