import { realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { checkRecordsSize, WordieError } from "@wordie/core";
import { exportOf, readExport, type StoredRecords } from "@wordie/play";
import { decodeText } from "@wordie/words";
import { CommandError, causeOf } from "../errors.ts";
import { t } from "../translator.ts";
import { readWhole, stampOf } from "./read.ts";
import { replaceFile } from "./replace.ts";

async function recordsToKeep(path: string): Promise<StoredRecords> {
  const earlier = await readWhole(path, checkRecordsSize)
    .then((bytes) => readExport(t, decodeText(bytes)))
    .catch((error) => {
      if (!(error instanceof WordieError)) throw error;
    });
  if (earlier?.problems.length === 0) return earlier;
  const message = earlier
    ? t.terminalErrors.transfer.partlyRead({ path, problems: earlier.problems.join(" ") })
    : t.terminalErrors.transfer.foreign({ path });
  throw new CommandError("file-exists", message);
}

/** Writes the records and those that the file already holds, and says how many that makes. */
export async function writeExportFile(path: string, records: StoredRecords) {
  try {
    for (;;) {
      const stamp = stampOf(path);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && !stats.isFile()) {
        const { text, ...counts } = exportOf(records);
        writeFileSync(path, text);
        return counts;
      }
      const earlier = stats?.size ? [await recordsToKeep(path)] : [];
      const { text, ...counts } = exportOf(records, ...earlier);
      const target = stats ? realpathSync(path) : path;
      const allowed = () => stampOf(path) === stamp;
      const options = { allowed, drafts: dirname(target), mode: stats?.mode };
      if (replaceFile(target, text, options)) return counts;
    }
  } catch (error) {
    if (error instanceof CommandError) throw error;
    const message = t.terminalErrors.transfer.unwritable({ path, cause: causeOf(error) });
    throw new CommandError("file-unwritable", message);
  }
}
