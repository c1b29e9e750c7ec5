export { type PastAnswers, readPastAnswers } from "./cache.ts";
export { folders } from "./environment.ts";
export { loadWords, readWordFile } from "./files.ts";
export { type GameAnswers, pastAnswersForGame } from "./for-game.ts";
export { type Update, type UpdateOptions, updatePastAnswers } from "./update.ts";
