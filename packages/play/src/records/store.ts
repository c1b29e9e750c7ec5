import type { Game, GameName, Options, Summary } from "@wordie/core";
import type { Extra, ExtraKind } from "@wordie/core/internal";

/** Stored copies, and a sentence for each thing that could not be read. */
export interface Found {
  games: Game[];
  problems: string[];
}

/** Records that are not games played here, and a sentence for each thing that could not be read. */
export interface FoundExtras<Record extends Extra = Extra> {
  extras: Record[];
  problems: string[];
}

export interface Catalog {
  summaries: Summary[];
  problems: string[];
}

/** Given what is stored, the game to write, if any. It may be asked again after a clash. */
export type Decide = (game: Game, stored: Found) => Game | undefined;

/**
 * Where an app keeps things. It holds no policy: `Archive` decides what is written.
 *
 * A store may hold several copies of one deal (see `dealOf`), even under one id, as a sync tool
 * leaves them. It gives those that it wrote itself first. Reads never reject. A write that fails
 * rejects with an error whose message is the cause, in words for the player.
 */
export interface Store {
  /** A summary of each copy; or, if a game is named, of at least its dailies. */
  catalog(dailiesOf?: GameName): Promise<Catalog>;
  everything(): Promise<Found>;
  /** The copies of a deal. Its problems are of that deal's records, or of the whole store. */
  copiesOf(deal: string): Promise<Found>;
  /** Every copy of every deal of this game's daily, seed or challenge: see `sharedPuzzleOf`. */
  sharing(game: Game): Promise<Found>;
  /** The secrets of the random games, oldest first. */
  dealt(): Promise<string[]>;
  /**
   * Shows `decide` the copies of the game's deal; or, if there are none and it is a daily, the
   * other games of that daily. What it returns is written before any other writer gets in, and
   * goes over a readable record that has its id and that it `continues`, else beside the others.
   */
  save(game: Game, decide: Decide): Promise<void>;
  /**
   * The same for many games of different deals, showing each only its own deal's copies.
   * `onSaved` hears how many of them, from the first on, are done with.
   */
  saveAll(games: readonly Game[], decide: Decide, onSaved: (count: number) => void): Promise<void>;
  saveList(id: string, words: readonly string[]): Promise<void>;
  loadList(id: string): Promise<readonly string[] | undefined>;
  /** Every copy of every record of a kind. They are kept where release 1 and the games never look. */
  extras(kind: ExtraKind): Promise<FoundExtras>;
  /** Each goes over a readable record that has its kind and id, else beside the others. */
  saveExtras(extras: readonly Extra[]): Promise<void>;
  /** Deletes every readable copy of these records. */
  deleteExtras(ids: readonly string[]): Promise<void>;
  /** The options that the player has asked to have remembered for a game. */
  preferences(game: GameName): Options;
  /** Somewhere that may outlast a reload, for games that could not be saved. */
  pocket?: { get(): readonly unknown[]; set(games: readonly Game[]): void };
}
