import { statusOf } from "@wordie/core/rules";
import type { Store } from "./store.ts";

/** The same store, which tells a listener after each write of records that succeeds. */
export function watchedStore(store: Store, onWrite: () => void): Store {
  return {
    ...store,
    save: (...given) => store.save(...given).then(onWrite),
    saveAll: (...given) => store.saveAll(...given).then(onWrite),
    saveExtras: (...given) => store.saveExtras(...given).then(onWrite),
  };
}

/** Tells when a group may have something new: a daily has ended, or results came or went. */
export function withResultsHeard(store: Store, hear: () => void): Store {
  return {
    ...store,
    async save(offered, choose) {
      await store.save(offered, choose);
      const game = offered.record;
      if (game.source.kind === "daily" && statusOf(game) !== "playing") hear();
    },
    saveAll: (...given) => store.saveAll(...given).then(hear),
    deleteGames: (games) => store.deleteGames(games).then(hear),
    async saveExtras(extras) {
      await store.saveExtras(extras);
      if (extras.some(({ record }) => record.kind === "result" || record.kind === "deletion"))
        hear();
    },
  };
}
