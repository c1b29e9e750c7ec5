/** The judge of a game that is played in a room. The server has the secret, and the last word. */
import { localDay } from "@wordie/core";
import type { RoomCommand, RoomRefusal, RoundView } from "@wordie/core/rooms";
import { optionsOfList } from "@wordie/core/rules";
import type { GameNote } from "@wordie/messages";
import type { Judge, JudgeCommand, JudgeEvent, JudgeState, JudgeUpdate } from "../game/judge.ts";
import { type PlayerGame, playerGameOf } from "../game/player-game.ts";
import type { Seated } from "./connection.ts";
import { gameIdOf, gameOf, sourceOf } from "./results.ts";

export function notesOf({ clue, list, unknownSecret }: RoundView): GameNote[] {
  const { theme } = optionsOfList(list);
  const notes: GameNote[] = [];
  if (clue) notes.push({ kind: "clue", clue });
  if (theme) notes.push({ kind: "theme", theme });
  if (unknownSecret) notes.push({ kind: "unknown-secret" });
  return notes;
}

const NO_HELP = { offersHints: false, offersClue: false };

/** The game that this seat has before it: this round's, or else its finished one of the last. */
function gameBefore({ room, seat, own }: Seated): PlayerGame | undefined {
  const { round, settings, results } = room;
  if (!round) {
    const result = results.at(-1);
    const finish = result?.finishes.find((one) => one.seat === seat || settings.together);
    return result && finish && { ...playerGameOf(gameOf(result, finish, settings)), ...NO_HELP };
  }
  if (!settings.together && !round.progress.some((one) => one.seat === seat)) return undefined;
  const { list, rules, clue, length } = round;
  const view = own?.round === round.id ? own.view : round.board;
  return {
    id: gameIdOf(round.id, seat, settings),
    day: localDay(new Date(round.startedAt)),
    source: sourceOf(settings),
    ...{ list, rules, clue, length, view, begun: view.guesses.length > 0 },
    ...NO_HELP,
  };
}

function eventBetween(before: PlayerGame | undefined, game: PlayerGame | undefined) {
  if (!game) return undefined;
  if (game.id !== before?.id) return { kind: "opened" } as const;
  if (game.view.guesses.length > before.view.guesses.length) return { kind: "guessed" } as const;
  return game.view.gaveUp && !before.view.gaveUp ? ({ kind: "gave-up" } as const) : undefined;
}

export class RoomJudge implements Judge {
  readonly #send: (command: RoomCommand) => Promise<RoomRefusal | undefined>;
  readonly #listeners: ((update: JudgeUpdate) => void)[] = [];
  #state: JudgeState = { notes: [], ready: true, saved: true };
  #seated: Seated | undefined;

  constructor(send: (command: RoomCommand) => Promise<RoomRefusal | undefined>) {
    this.#send = send;
  }

  subscribe(listener: (update: JudgeUpdate) => void): void {
    this.#listeners.push(listener);
  }

  close(): void {}

  /** Shows the game of this view. A rival's move changes nothing here, and redraws nothing. */
  follow(seated: Seated): void {
    const shown = ({ room, own }: Seated) => [own, room.round?.board, room.results];
    const before = this.#seated && shown(this.#seated);
    this.#seated = seated;
    if (shown(seated).every((part, i) => before && part === before[i])) return;
    const [game, { round }] = [gameBefore(seated), seated.room];
    const event = eventBetween(this.#state.game, game);
    this.#state = { ...this.#state, game, notes: round ? notesOf(round) : [] };
    this.#publish(event);
  }

  async send(command: JudgeCommand): Promise<void> {
    const [{ game }, room] = [this.#state, this.#seated?.room];
    if (!room?.round || !("id" in command) || command.id !== game?.id) return;
    const round = room.round.id;
    if (command.kind === "give-up") await this.#send({ kind: "give-up", round });
    if (command.kind !== "guess") return;
    const { text: typed } = command;
    const turn = room.settings.together ? game.view.guesses.length : undefined;
    const refusal = await this.#send({ kind: "guess", round, text: typed, turn });
    if (refusal && "coded" in refusal && refusal.reason !== "bad-option") {
      const { reason, coded } = refusal;
      this.#publish({ kind: "refused", refusal: { kind: "guess", typed, reason, coded } });
    } else if (!refusal && room.settings.together) this.#publish({ kind: "proposed" });
  }

  #publish(event: JudgeEvent | undefined): void {
    for (const listener of this.#listeners) listener({ state: this.#state, event });
  }
}
