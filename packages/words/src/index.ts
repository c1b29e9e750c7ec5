export { wordsEnglish } from "./coded.ts";
export { decodeText } from "./decode-text.ts";
export { WordsError, type WordsErrorCode } from "./error.ts";
export { loadCommon, loadList, loadSchedule, loadTheme } from "./lists/built-in.ts";
export { define, definitionAsClue } from "./lists/definitions.ts";
export type { WordFacts } from "./lists/facts.ts";
export type { Edition, WordList } from "./lists/word-list.ts";
export { parseEntry } from "./word-files/entry.ts";
export type { Doubt, LeftOut, ReadingChoices } from "./word-files/findings.ts";
export { type ListFile, parseListFile } from "./word-files/parse-list.ts";
export { MAX_WORD_FILE_BYTES } from "./word-files/read.ts";
export {
  codeSkipped,
  describeSkipped,
  parseWordFile,
  type WordFile,
} from "./word-files/word-file.ts";
