import {
  type Game,
  type GameName,
  giveUp,
  hasUnknownSecret,
  type Lexicon,
  loadLexicon,
  type Options,
  play,
  takeHint,
  viewOf,
  WordieError,
} from "@wordie/core";
import { describeEnd, goalOf, speakKnowledge, titleOf } from "@wordie/core/wording";
import { speakGuess } from "../board/narration.ts";
import { preferences } from "../settings/preferences.ts";
import { hrefOf } from "../site/routes.ts";
import { saveGame, shelf } from "../store/index.ts";
import { announce } from "../ui/announcer.tsx";
import { optionsLike } from "./address.ts";
import { bookmarksOf } from "./bookmarks.ts";
import { newerCopy, type Opened, openAddress, openOptions } from "./opening.ts";

export interface TableState {
  /** Missing until the first game is dealt. */
  game?: Game;
  /** The row being typed, with `_` for a blank. */
  draft: string;
  /** How many guesses the game had when it was opened. Only later ones are animated. */
  earlier: number;
  /** Whether the words have loaded. Keys typed before then are kept. */
  ready?: boolean;
  unknownSecret?: boolean;
  /** Why the last key was refused. Each refusal has a new number, so that each shakes the row. */
  refusal?: { message: string; number: number };
  /** Stays until it is dismissed, or another game is dealt. */
  problem?: string;
}

const NOT_LOADED = "Part of the game did not load. Check your connection, then reload the page.";

/**
 * The game on screen. Every action waits its turn, so keys typed while the words load or a move is
 * being saved are played in order, and a move is shown only once storage has answered.
 */
export class Table {
  state: TableState = { draft: "", earlier: 0 };
  private readonly name: GameName;
  private readonly bookmarks;
  private readonly listeners = new Set<() => void>();
  private queue = Promise.resolve();
  private lexicon?: Promise<Lexicon>;
  private likedAtDeal?: Options;
  private warnedUnsaved = false;

  constructor(name: GameName) {
    this.name = name;
    this.bookmarks = bookmarksOf(name);
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  visit(): void {
    this.enqueue(async () => {
      if (!this.state.game) await this.show(await openAddress(this.name, this.bookmarks));
    });
  }

  /** Deals a game, with saved preferences filling in what is not asked for. */
  start(asked: Options, liked = preferences[this.name].get()): void {
    this.enqueue(async () => {
      const opened = await openOptions(this.name, asked, liked);
      await this.show(opened);
      announce(`${titleOf(opened.game)}. ${goalOf(opened.game.rules)}`);
    });
  }

  /** A random game like the last, unless that was a set puzzle or the options have changed since. */
  playAgain(): void {
    const { game } = this.state;
    const changed = preferences[this.name].get() !== this.likedAtDeal;
    if (!game || changed || !["random", "seed"].includes(game.source.kind)) {
      this.start({});
      return;
    }
    // Hangman's rules have no length: it was asked for in the address, if at all.
    const length = Number(new URLSearchParams(location.search).get("length")) || undefined;
    this.start({ length, ...optionsLike(game) }, {});
  }

  /** Lower-case letters, or `_` for a blank. In Hangman they are played at once. */
  type(letters: string): void {
    this.move((game) => {
      if (game.rules.game === "hangman") return letters !== "_" && this.guess(game, letters);
      return this.retype((this.state.draft + letters).slice(0, game.rules.length));
    });
  }

  erase(): void {
    this.move(() => this.retype(this.state.draft.slice(0, -1)));
  }

  enter(): void {
    this.move((game) => this.state.draft && this.guess(game, this.state.draft));
  }

  refuse(message: string): void {
    this.move(() => this.showRefusal(message));
  }

  askForHint(): void {
    this.move((game) => this.save(takeHint(game, new Date())));
  }

  giveUp(): void {
    this.move(async (game) => {
      const ended = giveUp(game, new Date());
      if (await this.save(ended, "")) announce(describeEnd(viewOf(ended)));
    });
  }

  sayWhatIsKnown(): void {
    this.enqueue(() => this.state.game && announce(speakKnowledge(viewOf(this.state.game))));
  }

  /** Shows the moves that another tab has made in this game. */
  catchUp(): void {
    this.move(async (game) => {
      const newer = await newerCopy(game);
      if (newer) this.adopt(newer, "This game went on in another tab.");
    });
  }

  dismissProblem(): void {
    this.update({ problem: undefined });
  }

  private update(change: Partial<TableState>): void {
    this.state = { ...this.state, ...change };
    const { game, draft } = this.state;
    if (game) this.bookmarks.tab.set({ search: location.search, game, draft });
    for (const listener of this.listeners) listener();
  }

  private enqueue(action: () => unknown): void {
    this.queue = this.queue.then(action).then(
      () => {},
      (error) =>
        this.update({ problem: error instanceof WordieError ? error.message : NOT_LOADED }),
    );
  }

  private move(action: (game: Game) => unknown): void {
    this.enqueue(() => {
      const { game } = this.state;
      return game && viewOf(game).status === "playing" && action(game);
    });
  }

  private async show({ game, query, draft, problem }: Opened): Promise<void> {
    const route = game.rules.game;
    const address = query ? hrefOf(route, query) : hrefOf(route) + location.search;
    // A challenge or a saved game names its own game, whichever route it was opened on.
    if (route !== this.name) return location.replace(address);
    const unknownSecret = await hasUnknownSecret(game, shelf);
    if (query) history.replaceState(history.state, "", address);
    this.likedAtDeal = preferences[this.name].get();
    this.lexicon = loadLexicon(game, shelf);
    this.lexicon.then(
      () => this.update({ ready: true }),
      () => this.update({ problem: NOT_LOADED }),
    );
    const earlier = viewOf(game).guesses.length;
    this.update({
      game,
      draft: draft ?? "",
      earlier,
      unknownSecret,
      problem,
      ready: false,
      refusal: undefined,
    });
    // Storage may have refused its last moves before the reload, and take them now.
    if (draft !== undefined && game.moves.length > 0) await this.save(game);
  }

  private retype(draft: string): void {
    this.update({ draft, refusal: undefined });
  }

  private showRefusal(message: string): void {
    this.update({ refusal: { message, number: (this.state.refusal?.number ?? 0) + 1 } });
    announce(message);
  }

  private async guess(game: Game, typed: string): Promise<void> {
    const played = play(game, typed, await (this.lexicon as Promise<Lexicon>), new Date());
    if (!played.ok) this.showRefusal(played.message);
    else if (await this.save(played.game, "")) announce(speakGuess(viewOf(played.game)));
  }

  private adopt(game: Game, problem: string): void {
    this.update({ game, problem, refusal: undefined });
  }

  /** Whether the move stands: it does not if another tab moved first. */
  private async save(game: Game, draft = this.state.draft): Promise<boolean> {
    const saving = await saveGame(game);
    if (saving.kind === "moved-on") {
      this.adopt(saving.game, saving.message);
      return false;
    }
    const warn = saving.kind === "unsaved" && !this.warnedUnsaved;
    this.warnedUnsaved = saving.kind === "unsaved";
    if (game.source.kind !== "daily") this.bookmarks.notePlayed(location.search, game.id);
    this.update({ game, draft, refusal: undefined, ...(warn && { problem: saving.message }) });
    return true;
  }
}
