/** A room on the whole screen: its keys, and what is left in the scrollback. */
import { printable } from "@wordie/core";
import { terminalRoomsText } from "@wordie/messages/terminal";
import {
  describeEvent,
  type InRoom,
  type RoomController,
  type RoomControllerEvent,
} from "@wordie/play/rooms";
import { GIVE_UP, HINT, type Session } from "../../platform/session.ts";
import { t } from "../../platform/translator.ts";
import type { Input } from "../../ui/input.ts";
import type { Palette } from "../../ui/palette.ts";
import { lineWidth, print } from "../../ui/print.ts";
import { type Key, nameOf, takeTerminal } from "../../ui/terminal.ts";
import { showReview } from "../game/screen/ending-pages.ts";
import { type Display, scrollOf, showPage } from "../game/screen/frame.ts";
import { CLEARS_ROW, spellWhole } from "../game/screen/play.ts";
import { drawRoom, type ScreenState } from "./frames.ts";
import { closingLines, resultLines, standingLines } from "./report.ts";
import { runSlashCommand } from "./slash-commands.ts";

const LONGEST_COMMAND = 200;

/** No key waits for the server, so that the screen answers even while the connection is down. */
function typeCommand(
  { name, text }: Key,
  state: ScreenState,
  controller: RoomController,
  { terminal }: Display,
): void {
  const { command = "" } = state;
  if (name === "backspace" || name === "delete")
    state.command = [...command].slice(0, -1).join("") || undefined;
  else if (name !== "enter" && !CLEARS_ROW.includes(name))
    state.command = printable(command + text).slice(0, LONGEST_COMMAND);
  else state.command = undefined;
  if (name !== "enter" || command === "/") return;
  void runSlashCommand(command, controller).then((remark) => {
    if (remark) state[remark.reason ? "alert" : "news"] = remark.message;
    terminal.draw();
  });
}

function pressInRound(
  key: Key,
  state: ScreenState,
  controller: RoomController,
): Promise<void> | undefined {
  const { game } = controller;
  const { round, plays, settings } = controller.state.room as InRoom;
  if (!round || !plays || game.state.game?.view.status !== "playing") return;
  const beginsWhole = key.name === "enter" && "whole" in round.rules;
  if (beginsWhole || state.whole !== undefined) return spellWhole(key, state, { controller: game });
  if (key.name === "enter") return game.enter();
  if (key.name === "backspace" || key.name === "delete") return game.erase();
  if (CLEARS_ROW.includes(key.name)) return game.clear();
  if (key.name === "tab" && round.board.kind === "words") {
    const guesses = round.ballot.proposals.map(({ guess }) => guess);
    return game.type(guesses[(guesses.indexOf(game.state.draft) + 1) % guesses.length] ?? "");
  }
  if (key.text === GIVE_UP && settings.together) return controller.giveUp();
  if (key.text === GIVE_UP) state.question = terminalRoomsText(t).confirmGivingUp();
  else if (key.text === HINT) state.alert = terminalRoomsText(t).noHints();
  else if (key.text) return game.type(key.text);
}

/** Enter and most letters do nothing here: they may have been meant for the round that just ended. */
function pressBetween(
  key: Key,
  controller: RoomController,
  display: Display,
): Promise<void> | undefined {
  const room = controller.state.room as InRoom;
  const [name, finished] = [nameOf(key), controller.game.state.game?.finished];
  const starts = room.phase === "lobby" ? ["enter", " "] : room.phase === "between" ? [" "] : [];
  if (room.isHost && starts.includes(name)) void controller.start();
  if (name === "r" && finished) return showReview(finished, display);
  if (name !== "t" || room.results.length === 0) return;
  const lines = (width: number) => resultLines(room, display.palette, width);
  return showPage({ title: terminalRoomsText(t).results(), lines }, display);
}

function hear(event: RoomControllerEvent, state: ScreenState, controller: RoomController): void {
  const said = describeEvent(t, event, controller.state.room);
  if (["started", "ended", "rematch"].includes(event.kind)) {
    Object.assign(state, {
      whole: undefined,
      question: undefined,
      alert: undefined,
      news: undefined,
      scrolled: 0,
    });
  }
  if (event.kind === "ended") void controller.grade(event.result);
  else if (event.kind === "refused") state.alert = said;
  else if (event.kind === "unsaved") state.alert = t.terminal.unsaved({ why: t.say(event.why) });
  else if (["players", "host", "locked", "rematch"].includes(event.kind)) state.news = said;
}

function partingLines({ state: { room } }: RoomController, palette: Palette): string[] {
  if (!room) return [];
  const { results, phase, settings, code } = room;
  const standings =
    results.length > 0 && !settings.together ? standingLines(room, results.length, palette) : [];
  const last =
    phase === "final"
      ? closingLines(room, palette, lineWidth())
      : [terminalRoomsText(t).seatKept({ code })];
  return [...standings, ...last];
}

/** Takes the whole screen until the player leaves, or loses their seat. */
export async function playOnScreen(
  controller: RoomController,
  session: Session,
  input: Input,
  palette: Palette,
): Promise<void> {
  const state: ScreenState = { scrolled: 0 };
  const terminal = takeTerminal(input.takeUnread(), () => {
    const lines = partingLines(controller, palette);
    if (lines.length > 0) print(...lines);
  });
  let pressed: Promise<Key> | undefined;
  let interrupt = () => {};
  /** A round that starts closes whatever page is open, as Escape would. */
  const key = () =>
    new Promise<Key>((resolve) => {
      interrupt = () => resolve({ name: "escape", text: "" });
      terminal.draw();
      pressed ??= terminal.key().finally(() => {
        pressed = undefined;
      });
      void pressed.then(resolve);
    });
  const display: Display = { terminal: { ...terminal, key }, session, palette, scrollback: [] };
  const stops = [
    controller.game.subscribe(terminal.draw),
    controller.subscribe((event) => {
      if (event) hear(event, state, controller);
      if (event?.kind === "started" || event?.kind === "out") interrupt();
      terminal.draw();
    }),
  ];
  const ticking = setInterval(terminal.draw, 250);
  const entered = controller.state.room;
  const last = entered?.round ? undefined : entered?.results.at(-1);
  if (last) void controller.grade(last);
  try {
    while (controller.state.room) {
      terminal.show((size) => {
        const { room } = controller.state;
        return room ? drawRoom({ controller, room, state, palette }, size) : [];
      });
      const next = await key();
      const { room } = controller.state;
      const { question } = state;
      const leaves =
        next.name === "ctrl-d" ||
        (room?.phase === "final" && nameOf(next) === "q" && state.command === undefined);
      if (!room || leaves) return;
      Object.assign(state, { question: undefined, alert: undefined });
      state.scrolled -= scrollOf(next, 5);
      if (room.round || room.settings.together) state.scrolled = Math.max(0, state.scrolled);
      if (question) void (["y", GIVE_UP].includes(nameOf(next)) && controller.giveUp());
      else if (state.command !== undefined || next.text.startsWith("/"))
        typeCommand(next, state, controller, display);
      else if (room.round) void pressInRound(next, state, controller);
      else await pressBetween(next, controller, display);
    }
  } finally {
    clearInterval(ticking);
    for (const stop of stops) stop();
    terminal.close();
  }
}
