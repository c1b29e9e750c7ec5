import { type Day, type GameName, readGame, summarize } from "@wordie/core";
import { dealOf, sharedPuzzleOf } from "@wordie/core/records";
import { type Store, type StoredGames, StoreError } from "@wordie/play/storage";
import {
  BATCH,
  cannotRead,
  faultOf,
  inTransaction,
  withoutTimeout,
  withTimeout,
} from "./database.ts";
import { deleteExtras, readExtras, writeExtras } from "./extras.ts";
import { gamesIn, recordsOf, remove, write } from "./games.ts";
import { languages, preferences } from "./preferences.ts";
import { loadDealt, loadSummaries, noteDealt, problemsOfUnread } from "./summaries.ts";

const CHANNEL = "wordie-records";

let channel: BroadcastChannel | undefined;

/** One channel for sending and hearing, since a channel does not hear its own messages. */
function shared(): BroadcastChannel | undefined {
  try {
    channel ??= new BroadcastChannel(CHANNEL);
  } catch {
    // Where storage is blocked this may be too, and then the tabs have nothing to share.
  }
  return channel;
}

function announceChange(): void {
  shared()?.postMessage(undefined);
}

/** Tells this tab's own pages of records that came from another device. */
export function announceHere(): void {
  shared()?.dispatchEvent(new Event("message"));
}

/** Hears whenever another tab saves or imports, or sync brings records. Returns a way to stop. */
export function onRecordsChange(listener: () => void): () => void {
  shared()?.addEventListener("message", listener);
  return () => shared()?.removeEventListener("message", listener);
}

const unread = (error: unknown): StoredGames => ({ games: [], problems: [cannotRead(error)] });

function failWrite(cause: unknown): never {
  throw new StoreError(faultOf(cause), { cause });
}

function dailiesBetween(name: GameName, first: Day, last: Day): Promise<StoredGames> {
  return withTimeout((database) =>
    database.getAllFromIndex("games", "daily", IDBKeyRange.bound([name, first], [name, last])),
  ).then(gamesIn, unread);
}

function copiesOf(deal: string): Promise<StoredGames> {
  return withTimeout(async (database) => recordsOf(deal, database.transaction("games").store)).then(
    (records) => gamesIn([...records.values()]),
    unread,
  );
}

const UNSAVED = "wordie-unsaved:";

/** A tab's name is the one thing that outlasts a reload or a link when all storage is blocked. */
const unsaved: Store["unsaved"] = {
  get() {
    try {
      const { name } = window;
      return name.startsWith(UNSAVED) ? [...JSON.parse(name.slice(UNSAVED.length))] : [];
    } catch {
      return [];
    }
  },
  set(games) {
    window.name = games.length > 0 ? `${UNSAVED}[${games.map(({ text }) => text).join()}]` : "";
  },
};

/** Games and lists in IndexedDB, and preferences in localStorage. */
export const browserStore: Store = {
  async catalog(dailiesOf) {
    if (!dailiesOf) return loadSummaries();
    const { games, problems } = await dailiesBetween(dailiesOf, "0", "9");
    return { summaries: games.map(summarize), problems };
  },

  everything: () =>
    withoutTimeout(async (database) => {
      const { store } = database.transaction("games");
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      const reads = keys.map((key, i) => ({ key, ...readGame(values[i]) }));
      const games = reads.flatMap((read) => (read.ok ? read.game : []));
      return {
        games,
        problems: problemsOfUnread(
          reads.filter((read) => !read.ok),
          games,
        ),
      };
    }).catch(unread),

  copiesOf,

  async sharing(game) {
    const { source, rules } = game;
    if (source.kind === "daily") return dailiesBetween(rules.game, source.day, source.day);
    const puzzle = sharedPuzzleOf(game);
    const summaries = (await loadSummaries()).summaries.filter((one) => one.puzzle === puzzle);
    const deals = new Set(summaries.map(({ id }) => dealOf(id)));
    const found = await Promise.all(Array.from(deals, copiesOf));
    return { games: found.flatMap(({ games }) => games), problems: [] };
  },

  dealt: loadDealt,

  async save(game, choose) {
    await withTimeout((database) =>
      inTransaction(database, async (transaction) => {
        const written = await write(game, choose, transaction, true);
        if (written?.isNew && written.summary.drawn)
          await noteDealt(written.summary.secrets, transaction);
      }),
    ).catch(failWrite);
    announceChange();
  },

  async saveAll(games, choose, onSaved) {
    for (let at = 0; at < games.length; at += BATCH) {
      const batch = games.slice(at, at + BATCH);
      await withoutTimeout((database) =>
        inTransaction(database, async (transaction) => {
          await transaction.objectStore("notes").delete("dealt");
          await Promise.all(batch.map((game) => write(game, choose, transaction, false)));
        }),
      ).catch(failWrite);
      onSaved(at + batch.length);
    }
    // Now, so that the next random game does not wait for it.
    await loadDealt();
    announceChange();
  },

  async deleteGames(games) {
    await withoutTimeout((database) =>
      inTransaction(database, async (transaction) => {
        await transaction.objectStore("notes").delete("dealt");
        await Promise.all(games.map((game) => remove(game, transaction)));
      }),
    ).catch(failWrite);
    announceChange();
  },

  async saveList(id, words) {
    await withTimeout((database) => database.put("lists", `${words.join("\n")}\n`, id)).catch(
      failWrite,
    );
  },

  async loadList(id) {
    const text = await withTimeout((database) => database.get("lists", id)).catch(() => undefined);
    if (typeof text !== "string") return undefined;
    if (text.endsWith("\n")) return text.slice(0, -1).split("\n");
    // Releases 1 and 2 kept only bare words, between spaces.
    return /[^\p{Ll} ]/u.test(text) ? undefined : text.split(" ");
  },

  async deleteLists(ids) {
    await withTimeout((database) =>
      Promise.all(ids.map((id) => database.delete("lists", id))),
    ).catch(failWrite);
  },

  extras: readExtras,

  async saveExtras(extras) {
    await writeExtras(extras).catch(failWrite);
    announceChange();
  },

  async deleteExtras(ids) {
    await deleteExtras(ids).catch(failWrite);
    announceChange();
  },

  preferences: (game) => ({ ...preferences[game].get(), language: languages.get().language }),
  unsaved,
};
