export { ReadingError } from "@wordie/readers/history";
export { checkChatSize, type History, historyIn, playerNamed, readImport } from "./history.ts";
export {
  importedAsAnother,
  importHistory,
  importRecords,
  type Member,
  undoImport,
} from "./import.ts";
