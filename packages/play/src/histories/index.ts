export { ReadingError } from "@wordie/readers/history";
export { checkChatSize, type History, historyIn, playerNamed, readImport } from "./history.ts";
export { importHistory } from "./import.ts";
export { leagueIn, periodIn } from "./league.ts";
