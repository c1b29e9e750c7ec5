import type { Game } from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import { kindOf, spell, withExtraLetters } from "@wordie/core/rules";
import type { Hint, MoveRefusal, SearchFailure } from "@wordie/messages";
import type { Address } from "./address.ts";
import { type HintPlatform, HintSearch, type HintStyle, warmUp } from "./hints.ts";
import type {
  Judge,
  JudgeCommand,
  JudgeEvent,
  JudgeState,
  JudgeUpdate,
  MoveCommand,
} from "./judge.ts";
import type { GameRequest } from "./open-game.ts";
import type { PlayerGame } from "./player-game.ts";

/** What the controller knows and the judge does not. */
interface InputState {
  /** The row being typed, with `_` for a blank. */
  draft: string;
  /** How many guesses the game had when it was opened. */
  earlier: number;
  /** Why the last move was refused. One that follows another has the next number. */
  refusal?: (MoveRefusal & { number: number }) | undefined;
}

/** All that a screen draws. `@wordie/messages` words its notes, refusal, hint and race. */
export interface GameState extends JudgeState, InputState {
  hint?: Hint | undefined;
}

/** What has just happened, for an app to print or say aloud. The state already shows it. */
export type GameEvent =
  | Exclude<JudgeEvent, { kind: "hinted" }>
  | { kind: "hinted"; step: number; advice: Advice }
  | { kind: "hint-failed"; failure: SearchFailure };

/** Holds a place in the row for a letter not yet thought of. */
const BLANK = "_";

/** The row after more is typed. A pasted word starts it afresh, as any letter does after a refusal. */
export function typedInto(
  draft: string,
  letters: string,
  length: number,
  refused: boolean,
): string {
  const afresh = letters.length >= length || (refused && draft.length === length);
  return ((afresh ? "" : draft) + letters).slice(0, length);
}

const positionOf = (game?: PlayerGame) => `${game?.id} ${game?.view.guesses}`;

/**
 * The game in play. A screen draws its state and sends it intents. It holds the player's view, the
 * row being typed and the hint; its judge holds the secret.
 *
 * Each intent waits its turn, so keys pressed while a game is dealt or a move is judged are played
 * in order. An intent's promise settles when it is done, and rejects with whatever stopped it; the
 * controller then goes on as it was.
 */
export class GameController {
  readonly #judge: Judge;
  readonly #platform: HintPlatform;
  readonly #hintStyle: HintStyle;
  readonly #listeners = new Set<(event?: GameEvent) => void>();
  #judged: JudgeState = { notes: [], ready: false, saved: true };
  #input: InputState = { draft: "", earlier: 0 };
  #state: GameState = { ...this.#judged, ...this.#input };
  #search: HintSearch | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(judge: Judge, platform: HintPlatform, hintStyle: HintStyle = "live") {
    this.#judge = judge;
    this.#platform = platform;
    this.#hintStyle = hintStyle;
    judge.subscribe((update) => this.#receive(update));
  }

  get state(): GameState {
    return this.#state;
  }

  /** Hears of every change of state, and of the event if there is one. Returns a way to stop. */
  subscribe = (listener: (event?: GameEvent) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Opens a new game; or, for a daily, seed or challenge that was begun, that game. */
  open(request: GameRequest): Promise<void> {
    return this.#send({ kind: "open", request });
  }

  /** Opens the game of an address on the site. A bad one gets a notice, and a game all the same. */
  openAddress(address: Address): Promise<void> {
    return this.#send({ kind: "open-address", address });
  }

  /** Opens a game that the caller dealt. */
  openDealt(game: Game): Promise<void> {
    return this.#send({ kind: "open-dealt", game });
  }

  resume(id: string): Promise<void> {
    return this.#send({ kind: "resume", id });
  }

  /** Once this game is over, opens the next of its set, a rematch, or a random game like it. */
  playAgain(): Promise<void> {
    return this.#send({ kind: "play-again" });
  }

  /** Deals this seed or challenge again, as a game that will not count. */
  replay(): Promise<void> {
    return this.#send({ kind: "replay" });
  }

  /** Lets a game that has no move yet take the preferences as they now are. */
  takePreferences(): Promise<void> {
    return this.#send({ kind: "take-preferences" });
  }

  /** Makes the coach the rival, or not, in this game and those that follow. */
  raceCoach(racesCoach: boolean): Promise<void> {
    return this.#send({ kind: "race-coach", racesCoach });
  }

  /** Settles once the rival's game is known, for a screen that cannot redraw. */
  rivalReady(): Promise<void> {
    return this.#judge.send({ kind: "wait-for-rival" });
  }

  /** Shows the moves that another window has made in this game. */
  catchUp(): Promise<void> {
    return this.#send({ kind: "catch-up" });
  }

  /** Keys, or a paste. A space leaves a blank. Where a guess is one letter, it is played at once. */
  type(text: string): Promise<void> {
    return this.#whilePlaying(async ({ id, rules }) => {
      const { length } = kindOf(rules).shape(rules);
      const { draft, refusal } = this.#input;
      // An accent that comes as a key of its own belongs to the letter before it.
      const accented = /^\p{M}$/u.test(text) && spell(draft.slice(-1) + text, rules);
      if (accented) return this.#setDraft(draft.slice(0, -1) + accented);
      const isBlank = text === " " || text === BLANK;
      const letters = isBlank ? BLANK : spell(withExtraLetters(text.trim(), rules), rules);
      if (length === undefined || letters === undefined) {
        if (!isBlank && letters !== "") await this.#move({ kind: "guess", id, text });
      } else if (letters) {
        this.#setDraft(typedInto(draft, letters, length, refusal !== undefined));
      }
    });
  }

  erase(): Promise<void> {
    return this.#whilePlaying(() => this.#setDraft(this.#input.draft.slice(0, -1)));
  }

  clear(): Promise<void> {
    return this.#whilePlaying(() => this.#setDraft(""));
  }

  /** Plays the row that has been typed. */
  enter(): Promise<void> {
    return this.#whilePlaying(({ id }) => {
      const text = this.#input.draft;
      if (text.includes(BLANK)) return this.#refuse({ kind: "blanks" });
      return text && this.#move({ kind: "guess", id, text });
    });
  }

  /** Plays a whole line, whatever has been typed in the row. */
  guess(text: string): Promise<void> {
    return this.#whilePlaying(({ id }) => this.#move({ kind: "guess", id, text }));
  }

  /** With the `id` that a confirmation was asked for, it leaves any other game alone. */
  giveUp(id?: string): Promise<void> {
    return this.#whilePlaying((game) => this.#move({ kind: "give-up", id: id ?? game.id }));
  }

  /** Asks for the definition of Hangman's word, which counts as a hint. */
  clue(): Promise<void> {
    return this.#whilePlaying(({ id }) => this.#move({ kind: "clue", id }));
  }

  /** Asks for the next step of a hint. Typing goes on meanwhile, and it counts once it is shown. */
  async hint(): Promise<void> {
    await this.#whilePlaying((game) => {
      if (!game.offersHints) return;
      if (!this.#search || this.#search.result.failure) {
        this.#search = this.#searchFor(game);
        this.#update({ refusal: undefined });
      }
      this.#search.owed++;
    });
    await this.#search?.answered;
    await this.#whilePlaying(({ id }) => this.#countHints(id));
  }

  /** Readies the coach in the background. */
  warmUp(): void {
    const { game } = this.#judged;
    if (game?.offersHints && game.view.status === "playing") warmUp(game, this.#platform);
  }

  /** Stops the coach and the judge, so that nothing runs on. */
  close(): void {
    this.#endSearch();
    this.#judge.close();
  }

  #enqueue(action: () => unknown): Promise<void> {
    const done = this.#queue.then(async () => void (await action()));
    this.#queue = done.catch(() => {});
    return done;
  }

  #send(command: JudgeCommand): Promise<void> {
    return this.#enqueue(() => this.#judge.send(command));
  }

  #whilePlaying(action: (game: PlayerGame) => unknown): Promise<void> {
    return this.#enqueue(() => {
      const { game } = this.#judged;
      return game?.view.status === "playing" && action(game);
    });
  }

  /** A hint that was asked for before a move is counted before it. */
  async #move(command: MoveCommand): Promise<void> {
    if (await this.#countHints(command.id)) await this.#judge.send(command);
  }

  /** Has the judge count the steps that are owed. Gives whether the position is still the same. */
  async #countHints(id: string): Promise<boolean> {
    const search = this.#search;
    if (!search?.owed) return true;
    const advice = await search.answered;
    const { owed, result } = search;
    search.owed = 0;
    if (result.failure) this.#update({}, { kind: "hint-failed", failure: result.failure });
    for (let left = advice ? owed : 0; left > 0 && this.#search === search; left--) {
      await this.#judge.send({ kind: "hint", id });
    }
    return this.#search === search;
  }

  #searchFor(game: PlayerGame): HintSearch {
    return new HintSearch(game, this.#platform, this.#hintStyle, () => this.#update({}));
  }

  #endSearch(): void {
    this.#search?.end();
    this.#search = undefined;
  }

  /** A hint lasts until the position changes. One that was taken before is searched for again. */
  #followPosition(game: PlayerGame | undefined, event: JudgeEvent | undefined): void {
    const allowsHint = game?.offersHints && game.view.status === "playing";
    if (!allowsHint || positionOf(game) !== positionOf(this.#judged.game)) this.#endSearch();
    if (allowsHint && event && game.view.hintStep > 0 && this.#hintStyle === "live") {
      this.#search ??= this.#searchFor(game);
    }
  }

  #receive({ state, event }: JudgeUpdate): void {
    this.#followPosition(state.game, event);
    this.#judged = state;
    const { guesses = [], hintStep: step = 0 } = state.game?.view ?? {};
    const [advice, refusal] = [this.#search?.result.advice, undefined];
    switch (event?.kind) {
      case "opened":
        this.#update({ draft: event.draft ?? "", earlier: guesses.length, refusal }, event);
        break;
      case "guessed":
      case "proposed":
      case "gave-up":
      case "clued":
        this.#update({ draft: "", refusal }, event);
        break;
      case "hinted":
        this.#update({ refusal }, advice && { kind: "hinted", step, advice });
        break;
      case "moved-on":
        this.#update({ refusal }, event);
        break;
      case "refused":
        this.#refuse(event.refusal);
        break;
      default:
        this.#update({}, event);
    }
  }

  #setDraft(draft: string): void {
    this.#update({ draft, refusal: undefined });
  }

  #refuse(refusal: MoveRefusal): void {
    const number = (this.#input.refusal?.number ?? 0) + 1;
    this.#update({ refusal: { ...refusal, number } }, { kind: "refused", refusal });
  }

  #update(change: Partial<InputState>, event?: GameEvent): void {
    this.#input = { ...this.#input, ...change };
    const { game } = this.#judged;
    const steps = game?.view.hintStep ?? 0;
    const more = !!game && steps < kindOf(game.rules).hintSteps;
    const hint = this.#search && { ...this.#search.result, steps, more };
    this.#state = { ...this.#judged, ...this.#input, hint };
    for (const listener of this.#listeners) listener(event);
  }
}
