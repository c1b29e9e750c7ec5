export { folders } from "./environment.ts";
export { loadWords, readWordFile } from "./files.ts";
export { type GameAnswers, pastAnswersForGame } from "./for-game.ts";
export { type KnownAnswers, type PastAnswers, readPastAnswers } from "./past-answers.ts";
export type { UpdateOptions } from "./read-page.ts";
export { type Update, updatePastAnswers } from "./update.ts";
