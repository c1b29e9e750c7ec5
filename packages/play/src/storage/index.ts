export { Archive, dismissLeftover, type Loaded, type Saving } from "./archive.ts";
export type { Catalog, ChooseRecord, Store, StoredExtras, StoredGames } from "./store.ts";
export { StoreError } from "./store.ts";
export {
  allRecords,
  exportOf,
  type Imported,
  importGames,
  readExport,
  type StoredRecords,
} from "./transfer.ts";

export { watchedStore, withResultsHeard } from "./watched.ts";
