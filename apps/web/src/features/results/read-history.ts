/** A module of its own, so that the readers of chats and zips load only once a file is chosen. */

import { checkRecordsSize, localDay } from "@wordie/core";
import { checkChatSize, historyIn, readImport } from "@wordie/play/results/import";
import { decodeText } from "@wordie/words";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";

export {
  importedAsAnother,
  importHistory,
  importRecords,
  leagueResultsIn,
  undoImport,
} from "@wordie/play/results/import";

export async function importOf(file: Blob) {
  checkRecordsSize(file.size);
  return readImport(t, await bytesOf(file), decodeText, localDay(platform.clock()));
}

export async function chatOf(file: Blob) {
  checkChatSize(file.size);
  return historyIn(t, await bytesOf(file), decodeText, localDay(platform.clock()));
}

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());
