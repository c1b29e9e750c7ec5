import { join } from "node:path";
import { checkRecordsSize, type Day, localDay, printable, quoted } from "@wordie/core";
import { allRecords, exportOf, type StoredRecords } from "@wordie/play";
import {
  type History,
  importedAsAnother,
  importHistory,
  importRecords,
  playerNamed,
  readImport,
} from "@wordie/play/results/importing";
import { decodeText } from "@wordie/words";
import { folders } from "@wordie/words/node";
import { CommandError, wrongUsage } from "../../platform/errors.ts";
import { openArchive } from "../../platform/storage/archive.ts";
import { writeExportFile } from "../../platform/storage/export-file.ts";
import { readWhole } from "../../platform/storage/read.ts";
import { namesIn } from "../../platform/storage/record-files.ts";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags } from "../../ui/flags.ts";
import { print, printJson, warn } from "../../ui/print.ts";
import { warnOfProblems } from "../../ui/problems.ts";
import { withProgress } from "../../ui/progress.ts";

type ImportFlags = GlobalFlags & { as?: string; replace?: boolean; add?: boolean };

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
      print(
        t.terminalReports.transfer.exported({ count: games.length, path: printable(file), kept }),
      );
      if (count > 0) print(t.records.extrasExported({ count }));
    }
  }
  warnOfProblems(problems);
  if (problems.length > 0) warn(t.terminalErrors.transfer.leftOut());
}

async function importExport(records: StoredRecords, today: Day, flags: GlobalFlags) {
  const { games, extras } = records;
  if (games.length + extras.length === 0 && records.problems.length > 0) {
    throw new CommandError(
      "bad-records",
      t.terminalErrors.transfer.nothing({ problems: records.problems.join(" ") }),
    );
  }
  const { problems, ...imported } = await withProgress((show) =>
    importRecords(t, openArchive(), records, today, (share) =>
      show(() => t.terminalReports.transfer.importing({ done: Math.floor(share * 100) })),
    ),
  );
  const { parted, stopped, ...counts } = imported.games;
  if (stopped) {
    const count = counts.added + counts.updated;
    throw new CommandError(
      "cannot-save",
      t.terminalErrors.transfer.stopped({ why: stopped.why, count }),
    );
  }
  const { unsaved, ...kept } = imported.extras;
  if (unsaved) throw new CommandError("cannot-save", t.records.extrasUnsaved({ why: unsaved }));
  if (flags.json) printJson({ ...counts, ...(extras.length > 0 && { extras: kept }), problems });
  else {
    print(t.terminalReports.transfer.imported(counts));
    if (extras.length > 0) print(t.records.extrasImported(kept));
  }
  if (parted) warn(parted);
  warnOfProblems(problems);
}

async function importResults(history: History, today: Day, flags: ImportFlags): Promise<void> {
  const [archive, name] = [openArchive(), playerNamed(t, history, flags.as)];
  const other = !flags.replace && !flags.add && (await importedAsAnother(archive, history, name));
  if (other) {
    const names = { earlier: quoted(other.name), name: quoted(name ?? "") };
    throw wrongUsage(`${t.imports.importedAsAnother(names)} ${t.imports.howToReplace()}`);
  }
  const member = name === undefined ? undefined : { name, replace: flags.replace };
  const { done, unsaved, problems, ...counts } = await importHistory(
    t,
    archive,
    history,
    today,
    member,
  );
  if (unsaved) throw new CommandError("cannot-save", unsaved);
  if (flags.json) printJson({ ...counts, as: name ?? null, problems });
  else print(done);
  warnOfProblems(problems);
}

export async function runImport(file: string, flags: ImportFlags): Promise<void> {
  const today = localDay(new Date());
  const found = readImport(t, await readWhole(file, checkRecordsSize), decodeText, today);
  await ("games" in found ? importExport(found, today, flags) : importResults(found, today, flags));
}
