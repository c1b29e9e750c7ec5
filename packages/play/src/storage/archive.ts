import {
  type Coded,
  continues,
  type Day,
  dailiesOf,
  dealtSecrets,
  type Game,
  type GameName,
  giveUp,
  listId,
  mergeGames,
  readGame,
  type Summary,
  summarize,
} from "@wordie/core";
import {
  byLastMove,
  countedGames,
  dealOf,
  distinctGames,
  type Extra,
  type ExtraOf,
  joined,
  puzzleOf,
  type Revision,
  sharedPuzzleOf,
  type WrittenRecord,
  writeRecord,
} from "@wordie/core/records";
import { forgetExtras, type KeepCounts, keepExtras, loadExtras } from "./extras.ts";
import { correctedWords, type ListEntry, linesOf, readLines, wordsIdOf } from "./list-words.ts";
import {
  type Catalog,
  type Store,
  type StoredExtras,
  type StoredGames,
  whyUnsaved,
} from "./store.ts";

export type Saving =
  | { kind: "saved" }
  /** Nothing was written. Go on from this game instead; for a daily, seed or challenge, it may have another id. */
  | { kind: "moved-on"; game: Game }
  /** The game is kept in memory, and is tried again after the next save that works. */
  | { kind: "unsaved"; why: Coded };

/** Neither field is set when there is simply no such game. */
export interface Loaded {
  game?: Game | undefined;
  problem?: Coded | undefined;
}

function counted(games: readonly Game[], puzzle: string): Game | undefined {
  const id = countedGames(games.map(summarize)).get(puzzle)?.id;
  return games.find((game) => game.id === id);
}

/** A move is added only to the moves that are stored, and only a replay begins a puzzle again. */
function checkSave(
  game: Game,
  { games, problems: [problem] }: StoredGames,
  isReplay: boolean,
): Saving {
  const stored = distinctGames(games);
  const own = stored.find(({ id }) => id === game.id);
  if (own) return continues(game, own) ? { kind: "saved" } : { kind: "moved-on", game: own };
  if (problem) return { kind: "unsaved", why: problem };
  const begun = !isReplay && sharedPuzzleOf(game) && counted(stored, puzzleOf(game));
  return begun ? { kind: "moved-on", game: begun } : { kind: "saved" };
}

/** What to write so that a game joins its deal's copies with no move lost. */
export function joinStored(offered: WrittenRecord<Game>, { games }: StoredGames) {
  const game = offered.record;
  const next = joined(
    game,
    distinctGames(games.filter(({ id }) => dealOf(id) === dealOf(game.id))),
  );
  return next === game ? offered : next && writeRecord(next);
}

/** Many are best found by reading everything once. */
export async function copiesOfDeals(store: Store, deals: ReadonlySet<string>): Promise<Game[]> {
  const found = await Promise.all(
    deals.size > 20 ? [store.everything()] : Array.from(deals, (deal) => store.copiesOf(deal)),
  );
  return found.flatMap(({ games }) => games).filter(({ id }) => deals.has(dealOf(id)));
}

/** A player's games and lists: those in a store, and any that it would not take. */
export class Archive {
  readonly store: Store;
  readonly #lists = new Map<string, ReturnType<typeof readLines>>();
  #unsaved: Game[] | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.store = store;
  }

  /** Call it after every move and before showing it. A game with no moves is not kept. */
  save(game: Game, { isReplay = false } = {}): Promise<Saving> {
    if (game.moves.length === 0) return Promise.resolve({ kind: "saved" });
    const saving = this.#queue.then(() => this.#save(game, isReplay));
    this.#queue = saving.then(({ kind }) => (kind === "saved" ? this.#saveLate() : undefined));
    return saving;
  }

  async load(id: string): Promise<Loaded> {
    const { games, problems } = await this.store.copiesOf(dealOf(id));
    const game = this.#withUnsaved(games).find((copy) => copy.id === id);
    return game ? { game } : { problem: problems[0] };
  }

  /** The game that counts for this one's daily, seed or challenge, if that was ever begun. */
  async begun(game: Game): Promise<Loaded> {
    const puzzle = sharedPuzzleOf(game);
    if (!puzzle) return {};
    const { games, problems } = await this.store.sharing(game);
    const found = counted(this.#withUnsaved(games), puzzle);
    return found ? { game: found } : { problem: problems[0] };
  }

  /** One summary for each game, however many copies of it are stored. */
  async catalog(dailiesOf?: GameName): Promise<Catalog> {
    const { summaries, problems } = await this.store.catalog(dailiesOf);
    const seen = new Set<string>();
    const doubled = new Set(this.#waiting.map(({ id }) => dealOf(id)));
    for (const { id } of summaries) (seen.has(dealOf(id)) ? doubled : seen).add(dealOf(id));
    const copies = await copiesOfDeals(this.store, doubled);
    const lone = summaries.filter(({ id }) => !doubled.has(dealOf(id)));
    return { summaries: [...lone, ...this.#withUnsaved(copies).map(summarize)], problems };
  }

  /** Every daily that was begun, for a calendar or a streak. */
  async dailies(game: GameName, language?: string): Promise<Map<Day, Summary>> {
    return dailiesOf((await this.catalog(game)).summaries, game, language);
  }

  /** The game that was played last. */
  async latest(kind: "finished" | "unfinished", game?: GameName): Promise<Game | undefined> {
    const { summaries } = await this.catalog();
    const last = summaries
      .filter((summary) => (summary.status === "playing") === (kind === "unfinished"))
      .filter((summary) => game === undefined || summary.game === game)
      .sort(byLastMove)
      .at(-1);
    return last && (await this.load(last.id)).game;
  }

  /** Every game, as an export has them. */
  async everything(): Promise<StoredGames> {
    const { games, problems } = await this.store.everything();
    return { games: mergeGames(games, this.#waiting), problems };
  }

  async dealt(): Promise<string[]> {
    return [...(await this.store.dealt()), ...dealtSecrets(this.#waiting.map(summarize))];
  }

  /** Keeps a player's own words, and gives the id that the `words` option takes. */
  async saveList(words: readonly string[]): Promise<{ id: string; unsaved?: Coded }> {
    const id = listId(words);
    this.#lists.set(id, readLines(words));
    return this.store.saveList(id, words).then(
      () => ({ id }),
      (error) => ({ id, unsaved: whyUnsaved(error) }),
    );
  }

  /** Lets a named list be played from now on, whether or not the store takes it. */
  hold(entries: readonly ListEntry[]): void {
    this.#lists.set(wordsIdOf(entries), readLines(linesOf(entries)));
  }

  /** The secrets as they are written: of a word file, or of a named list now or before an edit. */
  async loadList(id: string): Promise<readonly string[] | undefined> {
    return (await this.#loadWords(id))?.secrets;
  }

  async loadClues(id: string): Promise<ReadonlyMap<string, string> | undefined> {
    return (await this.#loadWords(id))?.clues;
  }

  /** The id of what these words became when their list was edited, or else their own. */
  async correctedWords(id: string): Promise<string> {
    return correctedWords((await this.extras("list")).extras, id);
  }

  /** The current revisions of a kind of record, or of every kind, that are not games played here. */
  async extras<Kind extends Revision["kind"]>(kind?: Kind): Promise<StoredExtras<ExtraOf<Kind>>> {
    return (await loadExtras(this.store, kind && [kind])) as StoredExtras<ExtraOf<Kind>>;
  }

  /**
   * Stores new records, and edits made with `revised`. Keeping a record again changes nothing, even
   * if it has since been edited; but one that was forgotten comes back, under another id.
   */
  keep(extras: readonly Extra[]): Promise<KeepCounts> {
    return keepExtras(this.store, extras);
  }

  /** Deletes the revisions that `extras` gives with these ids. */
  forget(...ids: readonly string[]): Promise<{ unsaved?: Coded }> {
    return forgetExtras(this.store, ids);
  }

  /** Deletes these revisions, and in the same write brings back earlier ones in their place. */
  revert(ids: readonly string[], earlier: readonly Extra[]): Promise<{ unsaved?: Coded }> {
    return forgetExtras(this.store, ids, earlier);
  }

  async #loadWords(id: string) {
    if (this.#lists.has(id)) return this.#lists.get(id);
    const lines = await this.store.loadList(id);
    if (lines) this.#lists.set(id, readLines(lines));
    else for (const { entries } of (await this.extras("list")).extras) this.hold(entries);
    return this.#lists.get(id);
  }

  get #waiting(): Game[] {
    this.#unsaved ??= (this.store.unsaved?.get() ?? [])
      .map(readGame)
      .flatMap((read) => (read.ok ? read.game : []));
    return this.#unsaved;
  }

  #setWaiting(game: Game, waits: boolean): void {
    const others = this.#waiting.filter(({ id }) => id !== game.id);
    if (!waits && others.length === this.#waiting.length) return;
    this.#unsaved = waits ? [...others, game] : others;
    this.store.unsaved?.set(this.#unsaved.map(writeRecord));
  }

  #withUnsaved(games: readonly Game[]): Game[] {
    return distinctGames([...games, ...this.#waiting]);
  }

  async #save(game: Game, isReplay: boolean): Promise<Saving> {
    let saving = { kind: "saved" } as Saving;
    try {
      await this.store.save(writeRecord(game), (offered, stored) => {
        saving = checkSave(game, stored, isReplay);
        return saving.kind === "saved" ? offered : undefined;
      });
    } catch (error) {
      saving = { kind: "unsaved", why: whyUnsaved(error) };
    }
    // Moves that were shown but never stored still wait, to be kept beside the other window's.
    if (saving.kind !== "moved-on") this.#setWaiting(game, saving.kind === "unsaved");
    return saving;
  }

  async #saveLate(): Promise<void> {
    try {
      for (const game of this.#waiting) {
        await this.store.saveAll([writeRecord(game)], joinStored, () =>
          this.#setWaiting(game, false),
        );
      }
    } catch {
      // They go on waiting.
    }
  }
}

/** Takes a leftover off the unfinished games. Its moves stay in the history, and count for nothing. */
export async function dismissLeftover(archive: Archive, id: string, now: Date): Promise<void> {
  const { game } = await archive.load(id);
  if (game) await archive.save(giveUp(game, now));
}
