import { type Game, writeGame } from "@wordie/core";
import { newerCopy, openVisit, type Query, queryOf, type Visit } from "./address.ts";
import { askForClue } from "./clue.ts";
import { type HintStyle, warmUp } from "./hint.ts";
import { afterHints, askForStep, concede, playGuess, retype, typeKeys } from "./moves.ts";
import {
  isPlaying,
  type Order,
  openOrder,
  openSaved,
  orderLike,
  replayOf,
  type Sitting,
  sitAt,
  withNewPreferences,
} from "./opening.ts";
import type { Room } from "./room.ts";
import { Seat } from "./seat.ts";
import type { News, TableState } from "./state.ts";

/**
 * The game in play. A screen draws its state and sends it intents. Each intent waits its turn, so
 * keys pressed while words load or a move is saved are played in order, and a move is shown only
 * once the store has answered. An intent's promise settles when it is done, and rejects with
 * whatever stopped it; the table then goes on as it was.
 */
export class Table {
  readonly #room: Room;
  readonly #seat: Seat;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(room: Room, hints: HintStyle = "live") {
    this.#room = room;
    this.#seat = new Seat(room, hints);
  }

  get state(): TableState {
    return this.#seat.state;
  }

  /** Hears of every change of state, and of the news if there is any. Returns a way to stop. */
  subscribe = (listener: (news?: News) => void): (() => void) => {
    this.#seat.listeners.add(listener);
    return () => this.#seat.listeners.delete(listener);
  };

  /** For a history entry to keep, and give back in a `Visit`. It holds the secret: don't draw it. */
  get sitting(): Sitting | undefined {
    const { sitting } = this.#seat;
    const { draft } = this.state;
    return sitting && { ...sitting, game: JSON.parse(writeGame(sitting.game)), draft };
  }

  get query(): Query {
    return this.sitting ? queryOf(this.sitting, this.#room.clock()) : {};
  }

  open(order: Order): Promise<void> {
    return this.#enqueue(async () => this.#seat.sit(await openOrder(order, this.#room)));
  }

  resume(id: string): Promise<void> {
    return this.#enqueue(async () => this.#seat.sit(await openSaved(id, this.#room)));
  }

  /** Puts a game that was dealt elsewhere on the table. */
  sit(game: Game): Promise<void> {
    return this.#enqueue(() => this.#seat.sit(sitAt(game, this.#room)));
  }

  visit(visit: Visit): Promise<void> {
    return this.#enqueue(async () => {
      const { strayed, ...opened } = await openVisit(visit, this.#room);
      await this.#seat.sit(opened, strayed);
      // The store may have refused its last moves before, and take them now.
      if (visit.kept) await this.#seat.commit(opened.game);
    });
  }

  /** The order for a random game like this one, for a menu to start from. */
  orderLike(): ReturnType<typeof orderLike> {
    return orderLike(this.sitting as Sitting, this.#room);
  }

  /** Once this game is over, opens the next of its set, a rematch, or a random game like it. */
  playAgain(): Promise<void> {
    return this.#withGame(async (game) => {
      if (isPlaying(game)) return;
      const next =
        game.source.kind === "challenge" || this.sitting?.code
          ? (await import("../challenges/next-game.ts")).openNextGame(
              this.sitting as Sitting,
              this.#room,
            )
          : openOrder(await this.orderLike(), this.#room);
      await this.#seat.sit(await next);
    });
  }

  /** Makes the coach the rival, or not, in this game and those that follow. */
  raceCoach(racesCoach: boolean): Promise<void> {
    return this.#enqueue(async () => {
      const seat = this.#seat;
      seat.state = { ...seat.state, racesCoach };
      if (!seat.sitting) return;
      seat.findRival(seat.sitting);
      seat.update({});
    });
  }

  /** Settles once the rival's game is known, for a screen that cannot redraw. */
  async rivalReady(): Promise<void> {
    await this.#seat.opponent?.ready;
  }

  /** Deals this seed or challenge again, as a game that will not count. */
  replay(): Promise<void> {
    return this.#withGame(async () => {
      await this.#seat.sit(await openOrder(await replayOf(this.sitting as Sitting), this.#room));
    });
  }

  /** Lets a game that has no move yet take the preferences as they now are. */
  takePreferences(): Promise<void> {
    return this.#withGame(async () => {
      const opened = await withNewPreferences(this.sitting as Sitting, this.#room);
      if (opened) await this.#seat.sit(opened);
    });
  }

  /** Keys, or a paste. A space leaves a blank. Where a guess is one letter, it is played at once. */
  type(text: string): Promise<void> {
    return this.#move((game) => typeKeys(this.#seat, game, text));
  }

  erase(): Promise<void> {
    return this.#move(() => retype(this.#seat, this.state.draft.slice(0, -1)));
  }

  clear(): Promise<void> {
    return this.#move(() => retype(this.#seat, ""));
  }

  /** Plays the row that has been typed. */
  enter(): Promise<void> {
    return this.#move(
      (game) => this.state.draft && playGuess(this.#seat, game, this.state.draft, true),
    );
  }

  /** Plays a whole line, whatever has been typed in the row. */
  guess(text: string): Promise<void> {
    return this.#move((game) => playGuess(this.#seat, game, text));
  }

  /** With the `id` that a confirmation was asked for, it leaves any other game alone. */
  giveUp(id?: string): Promise<void> {
    return this.#move((game) => (id ?? game.id) === game.id && concede(this.#seat));
  }

  /** Asks for the next step of a hint. Typing goes on meanwhile, and it counts once it is shown. */
  async hint(): Promise<void> {
    await this.#move((game) => askForStep(this.#seat, game));
    await this.#seat.consultation?.answered;
    await this.#move(() => afterHints(this.#seat));
  }

  /** Asks for the definition of Hangman's word, which counts as a hint. */
  clue(): Promise<void> {
    return this.#move(() => askForClue(this.#seat));
  }

  /** Readies the coach in the background. */
  warmUp(): void {
    const game = this.#seat.sitting?.game;
    if (game && isPlaying(game)) warmUp(game, this.#room);
  }

  /** Shows the moves that another window has made in this game. */
  catchUp(): Promise<void> {
    return this.#move(async () => {
      const newer = await newerCopy(this.sitting as Sitting, this.#room);
      if (newer) this.#seat.show(newer, {}, { kind: "moved-on", spurned: false });
    });
  }

  /** Stops the coach, so that nothing runs on. */
  close(): void {
    this.#seat.endHint();
    this.#seat.opponent?.end();
  }

  #enqueue(action: () => unknown): Promise<void> {
    const done = this.#queue.then(async () => void (await action()));
    this.#queue = done.catch(() => {});
    return done;
  }

  #withGame(action: (game: Game) => unknown): Promise<void> {
    return this.#enqueue(() => this.#seat.sitting && action(this.#seat.sitting.game));
  }

  #move(action: (game: Game) => unknown): Promise<void> {
    return this.#withGame((game) => isPlaying(game) && action(game));
  }
}
