import { join } from "node:path";
import { checkRecordsSize, localDay } from "@wordie/core";
import { printable } from "@wordie/core/internal";
import {
  terminalErrorsText as errors,
  recordsText,
  terminalReportsText as reports,
} from "@wordie/messages";
import { allRecords, exportOf, importGames, type StoredRecords } from "@wordie/play";
import { type History, importHistory, playerNamed, readImport } from "@wordie/play/histories";
import { decodeText } from "@wordie/words";
import { folders } from "@wordie/words/node";
import { CommandError } from "../output/error.ts";
import { print, printJson, warn } from "../output/print.ts";
import { withProgress } from "../output/progress.ts";
import { warnOfProblems } from "../printouts/problems.ts";
import { openArchive } from "../storage/archive.ts";
import { writeExportFile } from "../storage/export-file.ts";
import { readWhole } from "../storage/read.ts";
import { namesIn } from "../storage/record-files.ts";
import type { GlobalFlags } from "./flags.ts";

type ImportFlags = GlobalFlags & { as?: string };

const STDOUT_NAMES = ["-", "/dev/stdout"];

export async function runExport(file: string | undefined, flags: GlobalFlags): Promise<void> {
  // An empty export must not pass for a backup.
  const [unlisted] = namesIn(join(folders().data, "games")).problems;
  if (unlisted) throw new CommandError("file-unreadable", unlisted);
  const records = await allRecords(openArchive());
  const { games, problems } = records;
  if (file === undefined || STDOUT_NAMES.includes(file)) print(exportOf(records).text.trimEnd());
  else {
    const written = await writeExportFile(file, records);
    const kept = written.count - games.length;
    const count = written.extras;
    if (flags.json)
      printJson({ exported: games.length, kept, ...(count > 0 && { extras: count }), problems });
    else {
      print(reports.transfer.exported({ count: games.length, path: printable(file), kept }));
      if (count > 0) print(recordsText.extrasExported({ count }));
    }
  }
  warnOfProblems(problems);
  if (problems.length > 0) warn(errors.transfer.leftOut());
}

async function importRecords({ games, extras, problems }: StoredRecords, flags: GlobalFlags) {
  if (games.length + extras.length === 0 && problems.length > 0) {
    throw new CommandError(
      "bad-records",
      errors.transfer.nothing({ problems: problems.join(" ") }),
    );
  }
  const { parted, stopped, ...counts } = await withProgress((show) =>
    importGames(openArchive(), games, (share) =>
      show(() => reports.transfer.importing({ done: Math.floor(share * 100) })),
    ),
  );
  if (stopped) {
    const count = counts.added + counts.updated;
    throw new CommandError("cannot-save", errors.transfer.stopped({ why: stopped.why, count }));
  }
  const { unsaved, ...kept } = await openArchive().keep(extras);
  if (unsaved) throw new CommandError("cannot-save", recordsText.extrasUnsaved({ why: unsaved }));
  if (flags.json) printJson({ ...counts, ...(extras.length > 0 && { extras: kept }), problems });
  else {
    print(reports.transfer.imported(counts));
    if (extras.length > 0) print(recordsText.extrasImported(kept));
  }
  if (parted) warn(parted);
  warnOfProblems(problems);
}

async function importResults(history: History, flags: ImportFlags): Promise<void> {
  const player = playerNamed(history, flags.as);
  const { done, unsaved, ...counts } = await importHistory(openArchive(), history, player);
  if (unsaved) throw new CommandError("cannot-save", unsaved);
  if (flags.json) printJson({ ...counts, as: player ?? null, problems: history.problems });
  else print(done);
  warnOfProblems(history.problems);
}

export async function runImport(file: string, flags: ImportFlags): Promise<void> {
  const found = readImport(
    await readWhole(file, checkRecordsSize),
    decodeText,
    localDay(new Date()),
  );
  await ("games" in found ? importRecords(found, flags) : importResults(found, flags));
}
