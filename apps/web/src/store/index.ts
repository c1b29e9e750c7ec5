export { onRecordsChange } from "./changes.ts";
export { type Loaded, loadDailies, loadDaily, loadDealt, loadGame } from "./load.ts";
export { saveGame } from "./save.ts";
export { PAST_ANSWERS, shelf } from "./shelf.ts";
export { saveWordList } from "./word-lists.ts";
