import { continues, dealtSecrets, summarize } from "@wordie/core";
import { dealOf, sharedPuzzleOf } from "@wordie/core/records";
import { randomFrom, shelfOf } from "../../core/test/games.ts";
import { think } from "../src/coach/tasks.ts";
import { GameController, LocalJudge } from "../src/game/index.ts";
import { Archive } from "../src/storage/index.ts";

/** The simplest store that keeps the contract. While `full` is set, it takes no write. */
export function storeInMemory() {
  const [records, lists, extras] = [[], new Map(), new Map()];
  const found = (wanted) => ({ games: records.filter(wanted), problems: [] });
  const copiesOf = (deal) => found(({ id }) => dealOf(id) === deal);
  const sharing = (game) => found((other) => sharedPuzzleOf(other) === sharedPuzzleOf(game));
  function write(written) {
    if (!written) return;
    const game = written.record;
    if (store.full) throw new Error("the store is full");
    const at = records.findIndex((record) => continues(game, record));
    records[at < 0 ? records.length : at] = JSON.parse(written.text);
  }
  const store = {
    records,
    full: false,
    liked: {},
    catalog: async () => ({ summaries: records.map(summarize), problems: [] }),
    everything: async () => found(() => true),
    copiesOf: async (deal) => copiesOf(deal),
    sharing: async (game) => sharing(game),
    dealt: async () => dealtSecrets(records.map(summarize)),
    async save(offered, choose) {
      const game = offered.record;
      const own = copiesOf(dealOf(game.id));
      const isNew = own.games.length === 0 && sharedPuzzleOf(game);
      write(choose(offered, isNew ? sharing(game) : own));
    },
    async saveAll(games, choose, onSaved) {
      for (const [i, game] of games.entries()) {
        write(choose(game, copiesOf(dealOf(game.record.id))));
        onSaved(i + 1);
      }
    },
    async deleteGames(games) {
      for (const { text } of games) {
        const at = records.findIndex((record) => JSON.stringify(record) === text);
        if (at >= 0) records.splice(at, 1);
      }
    },
    saveList: async (id, words) => void lists.set(id, words),
    loadList: async (id) => lists.get(id),
    async deleteLists(ids) {
      for (const id of ids) lists.delete(id);
    },
    extras: async (kind) => ({
      extras: [...extras.values()].filter((extra) => extra.kind === kind),
      problems: [],
    }),
    async saveExtras(given) {
      if (store.full) throw new Error("the store is full");
      for (const { record, text } of given) extras.set(record.id, JSON.parse(text));
    },
    async deleteExtras(ids) {
      for (const id of ids) extras.delete(id);
    },
    preferences: () => store.liked,
  };
  return store;
}

/** The real coach, on this thread. */
export const coach = { run: async (job, hear) => think(structuredClone(job), hear) };

/** Noon on 9 March 2026, and a second later each time it is read. */
export function newClock() {
  const clock = () => {
    clock.time += 1000;
    return new Date(clock.time);
  };
  clock.time = new Date(2026, 2, 9, 12).getTime();
  return clock;
}

let windows = 0;

/** A window on a store, with all the events that it has had. */
export function openWindow(store = storeInMemory(), changes = {}) {
  const archive = new Archive(store);
  const shelf = { ...shelfOf(), loadFile: (id) => archive.loadList(id) };
  const platform = {
    archive,
    shelf,
    coach,
    clock: newClock(),
    random: randomFrom(++windows),
    ...changes,
  };
  const judge = new LocalJudge(platform);
  const controller = new GameController(judge, platform, changes.hints);
  const events = [];
  controller.subscribe((item) => item && events.push(item));
  return {
    ...platform,
    store,
    judge,
    controller,
    snapshot: () => structuredClone(judge.snapshot(controller.state.draft)),
    /** The whole game, secrets and all, which only a test reads out of a snapshot. */
    dealt: () => judge.snapshot("")?.game,
    events,
    shown: () => controller.state.game,
    open: (options = {}, more = {}) => controller.open({ game: "wordie", options, ...more }),
    visit: (query = {}, more = {}) => controller.openAddress({ game: "wordie", query, ...more }),
    play: (...guesses) =>
      Promise.all(
        guesses.map((guess) => (guess === "!" ? controller.giveUp() : controller.guess(guess))),
      ),
  };
}
