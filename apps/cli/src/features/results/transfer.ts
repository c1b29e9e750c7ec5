import { realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkRecordsSize, type Day, localDay, printable, quoted, WordieError } from "@wordie/core";
import { describeProblems, importsText, resultsText } from "@wordie/messages";
import { terminalReportsText } from "@wordie/messages/terminal";
import { forgetResults } from "@wordie/play/results";
import {
  type History,
  importedAsAnother,
  importHistory,
  importRecords,
  playerNamed,
  readImport,
  undoImport,
} from "@wordie/play/results/import";
import { allRecords, exportOf, readExport, type StoredRecords } from "@wordie/play/storage";
import { decodeText } from "@wordie/words";
import { folders } from "@wordie/words/node";
import { syncBriefly } from "../../platform/automatic-sync.ts";
import { CommandError, causeOf, warn, warnOfProblems, wrongUsage } from "../../platform/errors.ts";
import { namesIn, readWhole, stampOf } from "../../platform/storage/read.ts";
import { replaceFile } from "../../platform/storage/replace.ts";
import { openArchive } from "../../platform/storage/store.ts";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags } from "../../ui/command-line.ts";
import { print, printJson, withProgress } from "../../ui/print.ts";

async function recordsToKeep(path: string): Promise<StoredRecords> {
  const earlier = await readWhole(path, checkRecordsSize)
    .then((bytes) => readExport(decodeText(bytes)))
    .catch((error) => {
      if (!(error instanceof WordieError)) throw error;
    });
  if (earlier?.problems.length === 0) return earlier;
  const message = earlier
    ? t.terminalErrors.transfer.partlyRead({
        path,
        problems: describeProblems(t, earlier.problems).join(" "),
      })
    : t.terminalErrors.transfer.foreign({ path });
  throw new CommandError("file-exists", message);
}

/** Writes the records and those that the file already holds, and says how many that makes. */
async function writeExportFile(path: string, records: StoredRecords) {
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

type ImportFlags = GlobalFlags & { as?: string; replace?: boolean; add?: boolean };

const STDOUT_NAMES = ["-", "/dev/stdout"];

export async function runExport(file: string | undefined, flags: GlobalFlags): Promise<void> {
  // An empty export must not pass for a backup.
  const [unlisted] = namesIn(join(folders().data, "games")).problems;
  if (unlisted) throw new CommandError("file-unreadable", t.say(unlisted));
  const records = await allRecords(openArchive());
  const [{ games }, problems] = [records, describeProblems(t, records.problems)];
  if (file === undefined || STDOUT_NAMES.includes(file)) print(exportOf(records).text.trimEnd());
  else {
    const written = await writeExportFile(file, records);
    const kept = written.count - games.length;
    const count = written.extras;
    if (flags.json)
      printJson({ exported: games.length, kept, ...(count > 0 && { extras: count }), problems });
    else {
      print(
        terminalReportsText(t).transfer.exported({
          count: games.length,
          path: printable(file),
          kept,
        }),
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
      t.terminalErrors.transfer.nothing({
        problems: describeProblems(t, records.problems).join(" "),
      }),
    );
  }
  const { problems, ...imported } = await withProgress((show) =>
    importRecords(t, openArchive(), records, today, (share) =>
      show(() => terminalReportsText(t).transfer.importing({ done: Math.floor(share * 100) })),
    ),
  );
  const { parted, stopped, ...counts } = imported.games;
  if (stopped) {
    const count = counts.added + counts.updated;
    throw new CommandError(
      "cannot-save",
      t.terminalErrors.transfer.stopped({ why: t.say(stopped.why), count }),
    );
  }
  const { unsaved, ...kept } = imported.extras;
  if (unsaved)
    throw new CommandError("cannot-save", t.records.extrasUnsaved({ why: t.say(unsaved) }));
  if (flags.json) printJson({ ...counts, ...(extras.length > 0 && { extras: kept }), problems });
  else {
    print(terminalReportsText(t).transfer.imported(counts));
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
    throw wrongUsage(`${importsText(t).importedAsAnother(names)} ${importsText(t).howToReplace()}`);
  }
  const member = name === undefined ? undefined : { name, replace: flags.replace };
  const { done, unsaved, problems, warnings, ...counts } = await importHistory(
    t,
    archive,
    history,
    today,
    member,
  );
  if (unsaved) throw new CommandError("cannot-save", unsaved);
  if (flags.json) printJson({ ...counts, as: name ?? null, problems });
  else print(done);
  for (const warning of warnings) warn(warning);
  warnOfProblems(problems);
}

export async function runImport(file: string, flags: ImportFlags): Promise<void> {
  const today = localDay(new Date());
  const found = readImport(t, await readWhole(file, checkRecordsSize), decodeText, today);
  await ("games" in found ? importExport(found, today, flags) : importResults(found, today, flags));
}

export async function runForget(ids: string[], flags: GlobalFlags): Promise<void> {
  const which = ids.includes("elsewhere") ? "all" : ids;
  const { count, totals, unsaved } = await forgetResults(openArchive(), which);
  if (unsaved) throw new CommandError("cannot-save", t.say(unsaved));
  if (flags.json) printJson({ forgotten: count, totals });
  else print(resultsText(t).forgot({ count, totals: String(totals) }));
}

export async function runUndo(flags: GlobalFlags): Promise<void> {
  const archive = openArchive();
  // A device that has just joined may have said that it had the same games.
  await syncBriefly();
  const { done, unsaved, ...counts } = await undoImport(t, archive);
  if (unsaved) throw new CommandError("cannot-save", unsaved);
  if (flags.json) printJson(counts);
  else print(done);
}
