import { rmSync } from "node:fs";
import { join } from "node:path";
import { continues, dealtSecrets, type Game, listId, printable, type Summary } from "@wordie/core";
import { joinWords } from "@wordie/core/deal";
import {
  dealOf,
  puzzleOf,
  sharedPuzzleOf,
  type WrittenRecord,
  writeRecord,
} from "@wordie/core/records";
import { terminalStorageText } from "@wordie/messages/terminal";
import { setOf } from "@wordie/play/challenges";
import { soundPreferences } from "@wordie/play/settings";
import {
  Archive,
  type ChooseRecord,
  type Store,
  type StoredGames,
  StoreError,
  watchedStore,
  withResultsHeard,
} from "@wordie/play/storage";
import { folders } from "@wordie/words/node";
import { groupUpdates } from "../automatic-groups.ts";
import { requestSync } from "../automatic-sync.ts";
import { codedCause } from "../errors.ts";
import { type Listing, openCatalog, openCopies } from "./catalog.ts";
import { deleteExtras, readExtras, stampOfExtras, writeExtras } from "./extras.ts";
import { savedPreferences } from "./preferences.ts";
import { namesIn, readStored, textOf } from "./read.ts";
import { flushToDisk, replaceFile } from "./replace.ts";

function together(files: readonly StoredGames[]): StoredGames {
  return {
    games: files.flatMap(({ games }) => games),
    problems: files.flatMap(({ problems }) => problems),
  };
}

const summariesIn = (listings: readonly Listing[]) =>
  listings.flatMap((listing) => listing.slice(2) as Summary[]);

/** Runs a write, and names whatever stops it. */
export async function writing(folder: string, write: () => void): Promise<void> {
  try {
    write();
  } catch (error) {
    throw new StoreError(
      terminalStorageText.coded("unwritable", {
        path: printable(folder),
        cause: codedCause(error),
      }),
    );
  }
}

/** A file for each game, in a folder that people and sync tools may change too. */
export function openStore(data: string, preferences: Store["preferences"] = () => ({})): Store {
  const [folder, lists, others] = [join(data, "games"), join(data, "lists"), join(data, "extras")];
  const list = openCatalog(folder, join(data, "index", "catalog"));
  const copies = openCopies(folder);

  function deals(): Summary[] {
    const { listings } = list("deals");
    copies.learn(listings);
    return summariesIn(listings);
  }

  function sharing(game: Game) {
    const puzzle = puzzleOf(game);
    const found = deals().filter((summary) => summary.puzzle === puzzle);
    return [...new Set(found.map(({ id }) => dealOf(id)))].flatMap(copies.of);
  }

  /** Gives the path of a file that is new, and has yet to be flushed. */
  function put(
    offered: WrittenRecord<Game>,
    choose: ChooseRecord,
    alone: boolean,
  ): string | undefined {
    const game = offered.record;
    // Two games of one daily, seed or challenge exclude each other, as two copies of any game do.
    const key = puzzleOf(game);
    const look = () => {
      const own = copies.of(game.id);
      return own.length === 0 && alone && sharedPuzzleOf(game) ? sharing(game) : own;
    };
    for (;;) {
      const files = look();
      const chosen = choose(offered, together(files));
      if (!chosen) return undefined;
      const next = chosen.record;
      const earlier = files.find(
        ({ isOwn, games: [stored] }) => isOwn && stored && continues(next, stored),
      );
      const name = earlier?.name ?? copies.freeName(next.id);
      const allowed = () =>
        JSON.stringify(look()) === JSON.stringify(files) &&
        (earlier !== undefined || copies.freeName(next.id) === name);
      // New files are flushed together at the end, which is ten times as fast and risks nothing.
      const flush = alone || earlier !== undefined;
      const path = join(folder, name);
      if (replaceFile(path, `${chosen.text}\n`, { allowed, key, flush })) {
        return flush ? undefined : path;
      }
    }
  }

  return {
    preferences,
    async catalog() {
      const { listings, problems } = list("results");
      return { summaries: summariesIn(listings), problems };
    },
    async everything() {
      const { names, problems } = namesIn(folder);
      const files = names.map((name) => readStored(join(folder, name)));
      return together([{ games: [], problems }, ...files]);
    },
    async copiesOf(deal) {
      deals();
      // What a player typed as an id must not be taken for a path.
      return together(/^[a-z\d-]+$/.test(deal) ? copies.of(deal) : []);
    },
    sharing: async (game) => together(sharing(game)),
    dealt: async () => dealtSecrets([...new Map(deals().map((s) => [dealOf(s.id), s])).values()]),
    save: (game, choose) => writing(folder, () => put(game, choose, true)),
    saveAll: (games, choose, onSaved) =>
      writing(folder, () => {
        deals();
        const added = games.flatMap((game, i) => {
          const path = put(game, choose, false);
          onSaved(i + 1);
          return path ?? [];
        });
        for (const path of added) flushToDisk(path, "file");
        flushToDisk(folder, "folder");
        // Now, rather than at the start of the next game.
        deals();
      }),
    deleteGames: (games) =>
      writing(folder, () => {
        deals();
        for (const { record, text } of games) {
          for (const {
            name,
            isOwn,
            games: [stored],
          } of copies.of(record.id)) {
            if (isOwn && stored && writeRecord(stored).text === text) rmSync(join(folder, name));
          }
        }
      }),
    saveList: (id, words) =>
      writing(lists, () => {
        const [path, text] = [join(lists, `${id}.txt`), `${joinWords(words, "\n")}\n`];
        if (textOf(path) !== text) replaceFile(path, text);
      }),
    async loadList(id) {
      const words = textOf(join(lists, `${id}.txt`)).match(/[^\r\n\uFEFF]+/g);
      return words && listId(words) === id ? words : undefined;
    },
    deleteLists: (ids) =>
      writing(lists, () => {
        for (const id of ids) rmSync(join(lists, `${id}.txt`), { force: true });
      }),
    extras: async (kind) => readExtras(others, kind),
    stampOfExtras: async (kind) => stampOfExtras(others, kind),
    saveExtras: (extras) => writing(others, () => writeExtras(others, extras)),
    deleteExtras: (ids) => writing(others, () => deleteExtras(others, ids)),
  };
}

/** This player's games. Opening them, and each write, asks for a sync. Unless it `saves`, it only reads. */
export function openArchive(saves = true): Archive {
  const store = openStore(folders().data, () => soundPreferences(savedPreferences()));
  const forget = async () => {};
  requestSync();
  groupUpdates.request();
  if (saves)
    return new Archive(withResultsHeard(watchedStore(store, requestSync), groupUpdates.request));
  // A set goes on, and is scored, by its earlier games.
  const ofSets = new Map<string, Game>();
  return new Archive({
    ...store,
    save: async ({ record: game }) => void (setOf(game) && ofSets.set(game.id, game)),
    saveAll: forget,
    saveList: forget,
    async sharing(game) {
      const found = await store.sharing(game);
      return { ...found, games: [...found.games, ...ofSets.values()] };
    },
  });
}
