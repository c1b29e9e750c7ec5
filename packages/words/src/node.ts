export {
  type KnownAnswers,
  type PastAnswers,
  pastAnswersShelf,
  readPastAnswers,
} from "./past-answers/cache.ts";
export {
  claimRefresh,
  type GameAnswers,
  pastAnswersForGame,
  refreshPastAnswers,
} from "./past-answers/for-game.ts";
export type { UpdateOptions } from "./past-answers/read-page.ts";
export { type Update, updatePastAnswers } from "./past-answers/update.ts";
export { folders, isOffline } from "./system/environment.ts";
export { loadWords, readListFile, readWordFile } from "./word-files/from-disk.ts";
