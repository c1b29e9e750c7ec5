import { join } from "node:path";
import { mergeGames, WordieError, writeRecords } from "@wordie/core";
import { plural, printable } from "@wordie/core/wording";
import { terminalErrorsText as errors, terminalReportsText as reports } from "@wordie/messages";
import { folders } from "@wordie/words/node";
import { CommandError } from "../output/error.ts";
import { print, printJson, warn } from "../output/print.ts";
import { withProgress } from "../output/progress.ts";
import { warnOfProblems } from "../printouts/problems.ts";
import { readExport, writeExport } from "../storage/exported.ts";
import { mergeIn } from "../storage/merge-in.ts";
import { placesIn } from "../storage/places.ts";
import { namesIn, readStored } from "../storage/stored.ts";
import type { GlobalFlags } from "./flags.ts";

const STDOUT_NAMES = ["-", "/dev/stdout"];

function readEveryGame() {
  const folder = placesIn(folders().data).games;
  const problems: string[] = [];
  const names = namesIn(folder, problems) ?? [];
  if (problems[0]) throw new CommandError("file-unreadable", problems[0]);
  const files = names.map((name) => readStored(join(folder, name)));
  return {
    games: mergeGames(files.flatMap(({ games }) => games)),
    problems: files.flatMap(({ problem }) => problem ?? []),
  };
}

export async function runExport(file: string | undefined, flags: GlobalFlags): Promise<void> {
  const { games, problems } = readEveryGame();
  if (file === undefined || STDOUT_NAMES.includes(file)) print(writeRecords(games).trimEnd());
  else {
    const kept = (await writeExport(file, games)) - games.length;
    if (flags.json) printJson({ exported: games.length, kept, problems });
    else print(reports.transfer.exported({ count: games.length, path: printable(file), kept }));
  }
  warnOfProblems(problems);
  if (problems.length > 0) warn(errors.transfer.leftOut());
}

export async function runImport(file: string, flags: GlobalFlags): Promise<void> {
  const { games, problems } = await readExport(file);
  if (games.length === 0 && problems.length > 0) {
    throw new WordieError("bad-records", `No game could be imported. ${problems.join(" ")}`);
  }
  const counts = await withProgress((show) =>
    mergeIn(placesIn(folders().data), games, (done) =>
      show(() => `Importing, ${Math.floor(done * 100)}% done.`),
    ),
  );
  const { added, updated, unchanged } = counts;
  const parts = [
    `Imported ${plural(added, "new game")}`,
    updated > 0 && `brought ${plural(updated, "game")} up to date`,
    unchanged > 0 && `${plural(unchanged, "game was", "games were")} already here`,
  ];
  if (flags.json) printJson({ ...counts, problems });
  else print(`${parts.filter(Boolean).join("; ")}.`);
  warnOfProblems(problems);
}
