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
