import type { Coded, Game, GameName, Options, Summary } from "@wordie/core";
import type { Extra, ExtraKind, WrittenRecord } from "@wordie/core/records";
import { coded, english } from "@wordie/messages";

/** Stored copies, and a message for each thing that could not be read. */
export interface StoredGames {
  games: Game[];
  problems: Coded[];
}

/** Records that are not games played here, and a message for each thing that could not be read. */
export interface StoredExtras<Record extends Extra = Extra> {
  extras: Record[];
  problems: Coded[];
}

export interface Catalog {
  summaries: Summary[];
  problems: Coded[];
}

/** Given what is stored, the game to write, if any. It may be asked again after a clash. */
export type ChooseRecord = (
  offered: WrittenRecord<Game>,
  stored: StoredGames,
) => WrittenRecord<Game> | undefined;

/**
 * Where an app keeps things. It holds no policy: `Archive` decides what is written, and core's
 * `writeRecord` how. A store keeps a record's `text`, or its `record`, as it is.
 *
 * A store may hold several copies of one deal (see `dealOf`), even under one id, as a sync tool
 * leaves them. It gives those that it wrote itself first. Reads never reject. A write that fails
 * rejects with a `StoreError`, which has the cause for the player.
 */
export interface Store {
  /** A summary of each copy; or, if a game is named, of at least its dailies. */
  catalog(dailiesOf?: GameName): Promise<Catalog>;
  everything(): Promise<StoredGames>;
  /** The copies of a deal. Its problems are of that deal's records, or of the whole store. */
  copiesOf(deal: string): Promise<StoredGames>;
  /** Every copy of every deal of this game's daily, seed or challenge: see `sharedPuzzleOf`. */
  sharing(game: Game): Promise<StoredGames>;
  /** The secrets of the random games, oldest first. */
  dealt(): Promise<string[]>;
  /**
   * Shows `choose` the copies of the game's deal; or, if there are none, the other games of its
   * daily, seed or challenge. What it returns is written before any other writer gets in, and
   * goes over a readable record that has its id and that it `continues`, else beside the others.
   */
  save(game: WrittenRecord<Game>, choose: ChooseRecord): Promise<void>;
  /**
   * The same for many games of different deals, showing each only its own deal's copies.
   * `onSaved` hears how many of them, from the first on, are done with.
   */
  saveAll(
    games: readonly WrittenRecord<Game>[],
    choose: ChooseRecord,
    onSaved: (count: number) => void,
  ): Promise<void>;
  /** Deletes these games wherever one is a record of its own, and has exactly this text. */
  deleteGames(games: readonly WrittenRecord<Game>[]): Promise<void>;
  /** Words under their `listId`. Each is a line: a word or a phrase, with any clue after a tab. */
  saveList(id: string, words: readonly string[]): Promise<void>;
  loadList(id: string): Promise<readonly string[] | undefined>;
  deleteLists(ids: readonly string[]): Promise<void>;
  /** Every copy of every record of a kind. */
  extras(kind: ExtraKind): Promise<StoredExtras>;
  /** Changes whenever a record of the kind does. It spares a sync from reading them all. */
  stampOfExtras?(kind: ExtraKind): Promise<string>;
  /** Each goes over a readable record that has its kind and id, else beside the others. */
  saveExtras(extras: readonly WrittenRecord<Extra>[]): Promise<void>;
  /** Deletes every readable copy of these records. */
  deleteExtras(ids: readonly string[]): Promise<void>;
  /** The options that the player has asked to have remembered for a game. */
  preferences(game: GameName): Options;
  /** Somewhere that may outlast a reload, for games that could not be saved. */
  unsaved?: { get(): readonly unknown[]; set(games: readonly WrittenRecord<Game>[]): void };
}

/** A write that a store could not make. */
export class StoreError extends Error {
  override readonly name = "StoreError";
  readonly coded: Coded;

  constructor(why: Coded, options?: ErrorOptions) {
    super(english.say(why), options);
    this.coded = why;
  }
}

/** Why a store would not take a write. */
export function whyUnsaved(error: unknown): Coded {
  if (error instanceof StoreError) return error.coded;
  return coded("common.cause", { text: error instanceof Error ? error.message : String(error) });
}
