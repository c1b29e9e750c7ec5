import { definitionAsClue } from "@wordie/words";
import { randomFrom, shelfOf } from "../../core/test/games.ts";
import { think } from "../src/coach/tasks.ts";
import { GameController, LocalJudge } from "../src/game/index.ts";
import { Archive } from "../src/storage/index.ts";
import { memoryStore } from "../src/storage/memory.ts";

/** The store in memory, with preferences. While `full` is set, it takes no write. */
export function storeInMemory() {
  const records = [];
  const inner = memoryStore(records);
  function unlessFull(written) {
    if (written && store.full) throw new Error("the store is full");
    return written;
  }
  const guarded = (choose) => (offered, stored) => unlessFull(choose(offered, stored));
  const store = {
    ...inner,
    records,
    full: false,
    liked: {},
    save: (game, choose) => inner.save(game, guarded(choose)),
    saveAll: (games, choose, onSaved) => inner.saveAll(games, guarded(choose), onSaved),
    saveExtras: async (given) => inner.saveExtras(unlessFull(given)),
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
  const shelf = { ...shelfOf(), definitionAsClue, loadFile: (id) => archive.loadList(id) };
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
