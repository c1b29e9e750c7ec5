/** A room played line by line: what is read, and the order in which things are told. */
import type { View } from "@wordie/core";
import type { RoundResult, RoundView } from "@wordie/core/rooms";
import { terminalRoomsText } from "@wordie/messages/terminal";
import type { GameEvent } from "@wordie/play/game";
import {
  describeProblem,
  type InRoom,
  type RoomController,
  type RoomControllerEvent,
  revealOf,
} from "@wordie/play/rooms";
import { CommandError, warn } from "../../platform/errors.ts";
import { GIVE_UP, HINT } from "../../platform/session.ts";
import { t } from "../../platform/translator.ts";
import type { Input } from "../../ui/input.ts";
import { type Remark, runSlashCommand } from "./slash-commands.ts";

/** Puts a room into text, or into JSON. */
export interface Narrator {
  /** `isResumed` where the round was already on when this seat was taken. */
  start(room: InRoom, round: RoundView, view: View, isResumed: boolean): void;
  guess(room: InRoom, view: View, turn: number): void;
  /** `view` is missing for someone who only watched a race. */
  end(room: InRoom, result: RoundResult, view: View | undefined): void;
  /** Every other event. */
  tell(room: InRoom, event: RoomControllerEvent): void;
  /** Of a guess, by the game's rules. */
  refuseGuess(event: Extract<GameEvent, { kind: "refused" }>, view: View): void;
  /** Of anything else that was typed. */
  remark(remark: Remark, line: string): void;
  /** Settles when nothing is left to say. */
  finish?(): Promise<void>;
}

/** Tells each of the player's guesses once, between its round's start and end. */
function follow(controller: RoomController, narrator: Narrator, lastLine: () => string): void {
  let told = { round: "", guesses: 0 };
  let isEntering = false;
  function tellGuesses(room: InRoom, round: string | undefined, view: View | undefined): void {
    if (!view || round !== told.round) return;
    while (told.guesses < view.guesses.length) narrator.guess(room, view, told.guesses++);
  }
  controller.game.subscribe((event) => {
    const view = controller.game.state.game?.view;
    if (event?.kind === "refused" && view) narrator.refuseGuess(event, view);
  });
  controller.subscribe((event) => {
    const { room } = controller.state;
    const view = controller.game.state.game?.view;
    if (!room) return;
    if (event?.kind === "started") {
      told = { round: event.round.id, guesses: 0 };
      narrator.start(room, event.round, view ?? event.round.board, isEntering);
    }
    tellGuesses(room, room.round?.id, view);
    isEntering = event?.kind === "entered" && !!room.round;
    if (event?.kind === "ended") {
      const isOwn = ({ seat }: { seat: number }) => seat === room.me.seat || room.settings.together;
      const own = revealOf(room, event.result).find(isOwn)?.view;
      tellGuesses(room, event.result.game.id, own);
      narrator.end(room, event.result, own);
    } else if (event?.kind === "refused") {
      // A guess may cross with the last round's end, and the final standings are the last word.
      if (room.phase === "final") return;
      narrator.remark(
        { reason: event.problem.reason, message: describeProblem(t, event.problem) },
        lastLine(),
      );
    } else if (event?.kind === "unsaved") warn(t.terminal.unsaved({ why: t.say(event.why) }));
    else if (event && event.kind !== "started") narrator.tell(room, event);
  });
}

const MOST_READ_AHEAD = 1000;

/** Reads ahead, since only its end tells a script from someone who types out of turn. */
function readAhead(input: Input, onChange: () => void) {
  const script = { lines: [] as string[], hasEnded: false, take };
  let isReading = false;
  async function read(): Promise<void> {
    isReading = true;
    while (!script.hasEnded && script.lines.length < MOST_READ_AHEAD) {
      const line = await input.line();
      if (line) script.lines.push(line);
      script.hasEnded = line === undefined;
      onChange();
    }
    isReading = false;
  }
  function take(): string | undefined {
    const line = script.lines.shift();
    if (!isReading) void read();
    return line;
  }
  void read();
  return script;
}

/** Whether this seat has nothing to do in the round that is on but to wait for the others. */
function isWaiting({ state: { room }, game }: RoomController): boolean {
  if (!room?.round) return false;
  const hasVoted = room.round.ballot.proposals.some(({ seats }) => seats.includes(room.me.seat));
  return !room.plays || hasVoted || game.state.game?.view.status !== "playing";
}

/** Whether a script's next line has yet to have its turn. A host's never waits for itself. */
function isEarly(line: string | undefined, controller: RoomController): boolean {
  const { round, isHost } = controller.state.room as InRoom;
  if (line?.startsWith("/") && line !== "/start") return false;
  return isWaiting(controller) || (line !== undefined && !round && !isHost);
}

async function obey(line: string, controller: RoomController): Promise<Remark | undefined> {
  if (line.startsWith("/")) return runSlashCommand(line, controller);
  if (line === HINT) return { reason: "no-hints", message: terminalRoomsText(t).noHints() };
  await (line === GIVE_UP ? controller.giveUp() : controller.guess(line));
  return undefined;
}

/** Plays until the last round is over, or the seat is lost or left. */
export async function playInLines(
  controller: RoomController,
  enter: () => Promise<unknown>,
  input: Input,
  narrator: Narrator,
): Promise<void> {
  let line: string | undefined;
  let wake = () => {};
  let isOver = false;
  async function until(holds: () => boolean): Promise<void> {
    while (!isOver && !holds()) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }
  follow(controller, narrator, () => line ?? "");
  controller.subscribe((event) => {
    isOver ||= event?.kind === "out" || controller.state.room?.phase === "final";
    wake();
  });
  const script = readAhead(input, () => wake());
  await enter();
  for (;;) {
    await until(() =>
      script.hasEnded ? !isEarly(script.lines[0], controller) : script.lines.length > 0,
    );
    if (isOver) return narrator.finish?.();
    line = script.take();
    if (line === undefined) {
      const { code } = controller.state.room as InRoom;
      throw new CommandError("input-ended", terminalRoomsText(t).inputEnded({ code }));
    }
    const remark = await obey(line, controller);
    if (remark) narrator.remark(remark, line);
  }
}
