import { type Day, type GameName, summarize } from "@wordie/core";
import { dealOf, openGame, sharedPuzzleOf } from "@wordie/core/internal";
import type { Found, Store } from "@wordie/play";
import { languages } from "../settings/language.ts";
import { preferences } from "../settings/preferences.ts";
import { announceChange } from "./changes.ts";
import { foundIn, recordsOf, write } from "./copies.ts";
import { atLength, BATCH, briefly, cannotRead, faultOf, writing } from "./database.ts";
import { pocket } from "./pocket.ts";
import { describeUnread, loadDealt, loadSummaries, noteDealt } from "./summaries.ts";

const unread = (error: unknown): Found => ({ games: [], problems: [cannotRead(error)] });

function unwritten(cause: unknown): never {
  throw new Error(faultOf(cause), { cause });
}

function dailiesBetween(name: GameName, first: Day, last: Day): Promise<Found> {
  return briefly((database) =>
    database.getAllFromIndex("games", "daily", IDBKeyRange.bound([name, first], [name, last])),
  ).then(foundIn, unread);
}

function copiesOf(deal: string): Promise<Found> {
  return briefly(async (database) => recordsOf(deal, database.transaction("games").store)).then(
    (records) => foundIn([...records.values()]),
    unread,
  );
}

/** Games and lists in IndexedDB, and preferences in localStorage. */
export const browserStore: Store = {
  async catalog(dailiesOf) {
    if (!dailiesOf) return loadSummaries();
    const { games, problems } = await dailiesBetween(dailiesOf, "0", "9");
    return { summaries: games.map(summarize), problems };
  },

  everything: () =>
    atLength(async (database) => {
      const { store } = database.transaction("games");
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      const reads = keys.map((key, i) => ({ key, ...openGame(values[i]) }));
      const games = reads.flatMap((read) => (read.ok ? read.game : []));
      return {
        games,
        problems: describeUnread(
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

  async save(game, decide) {
    await briefly((database) =>
      writing(database, async (transaction) => {
        const written = await write(game, decide, transaction, true);
        if (written?.isNew && written.summary.drawn) await noteDealt(game.secrets, transaction);
      }),
    ).catch(unwritten);
    announceChange();
  },

  async saveAll(games, decide, onSaved) {
    for (let at = 0; at < games.length; at += BATCH) {
      const batch = games.slice(at, at + BATCH);
      await atLength((database) =>
        writing(database, async (transaction) => {
          await transaction.objectStore("notes").delete("dealt");
          await Promise.all(batch.map((game) => write(game, decide, transaction, false)));
        }),
      ).catch(unwritten);
      onSaved(at + batch.length);
    }
    // Now, so that the next random game does not wait for it.
    await loadDealt();
    announceChange();
  },

  async saveList(id, words) {
    await briefly((database) => database.put("lists", words.join(" "), id)).catch(unwritten);
  },

  async loadList(id) {
    const text = await briefly((database) => database.get("lists", id)).catch(() => undefined);
    return typeof text === "string" && !/[^\p{Ll} ]/u.test(text) ? text.split(" ") : undefined;
  },

  extras: (kind) =>
    import("./extras.ts").then(
      ({ readExtras }) => readExtras(kind),
      (error) => ({ extras: [], problems: [cannotRead(error)] }),
    ),

  async saveExtras(extras) {
    await (await import("./extras.ts")).writeExtras(extras).catch(unwritten);
    announceChange();
  },

  async deleteExtras(ids) {
    await (await import("./extras.ts")).deleteExtras(ids).catch(unwritten);
    announceChange();
  },

  preferences: (game) => ({ ...preferences[game].get(), language: languages.get().language }),
  pocket,
};
