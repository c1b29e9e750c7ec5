export { decodeText } from "./decode-text.ts";
export { define } from "./define.ts";
export { WordsError, type WordsErrorCode } from "./error.ts";
export type { WordFacts } from "./facts.ts";
export { loadCommon, loadList, type WordList } from "./lists.ts";
export { MAX_WORD_FILE_BYTES } from "./own/limit.ts";
export { loadSchedule } from "./schedule.ts";
export { describeSkipped } from "./skipped.ts";
export { parseWordFile, type WordFile } from "./word-file.ts";
