import { join } from "node:path";
import { quoted } from "@wordie/core";
import { describeProblems, insightsText, listed } from "@wordie/messages";
import { terminalPracticeText } from "@wordie/messages/terminal";
import {
  CoachError,
  exampleIn,
  type Focus,
  Grades,
  type InsightsPlatform,
  type InsightsReport,
  inFocus,
  OPENERS_SHOWN,
  PERIODS_SHOWN,
  reportOf,
} from "@wordie/play/insights";
import { folders } from "@wordie/words/node";
import { CommandError, STATUS, warn, warnOfProblems, wrongUsage } from "../../platform/errors.ts";
import { shelfWith } from "../../platform/session.ts";
import { textOf } from "../../platform/storage/read.ts";
import { replaceCache } from "../../platform/storage/replace.ts";
import { openArchive } from "../../platform/storage/store.ts";
import { t } from "../../platform/translator.ts";
import { runJob } from "../../platform/workers.ts";
import { type GlobalFlags, typedName } from "../../ui/command-line.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson, withProgress } from "../../ui/print.ts";
import { paragraph, reportWidth } from "../../ui/text.ts";
import { argumentsFor } from "../review/review.ts";
import { insightSections } from "./report.ts";

/** This player's games, words, coach and cached grades. */
export function openInsightsPlatform(archive = openArchive()): InsightsPlatform {
  const file = join(folders().cache, "grades.cache");
  return {
    archive,
    coach: { run: runJob },
    clock: () => new Date(),
    shelf: shelfWith({ loadFile: (id) => archive.loadList(id) }),
    cache: { read: async () => textOf(file), write: async (text) => replaceCache(file, text) },
  };
}

export function failAsCommand(error: unknown): never {
  throw error instanceof CoachError ? new CommandError("no-coach", t.say(error.coded)) : error;
}

interface InsightsFlags extends GlobalFlags {
  where?: string;
  variant?: string;
  all?: boolean;
}

function focusOf(book: Grades, { where, variant: typed }: InsightsFlags): Focus {
  const variant = typed?.trim().toLowerCase();
  const names = variant === undefined ? [] : reportOf(book).variants.map(({ name }) => name);
  if (variant !== undefined && !names.includes(variant)) {
    const choices = names.length > 0 ? listed(t, names, "or") : "none";
    throw wrongUsage(terminalPracticeText(t).noVariant({ name: quoted(variant), names: choices }));
  }
  if (where === undefined) return { variant };
  return {
    variant,
    where: typedName(where, ["here", "elsewhere"], terminalPracticeText(t).badWhere),
  };
}

/** Ctrl-C ends the grading, and the report is then of the games graded so far. */
async function grade(book: Grades, focus: Focus): Promise<string | undefined> {
  const interrupt = new AbortController();
  process.on("SIGINT", () => {
    process.exitCode = STATUS.interrupted;
    interrupt.abort();
  });
  const failure = await withProgress((show) =>
    book.grade(inFocus(book, focus), {
      signal: interrupt.signal,
      onProgress: (done, total) => show(() => terminalPracticeText(t).grading({ done, total })),
    }),
  );
  return failure && t.say(failure.coded);
}

function adviceFor({ variant, variants, trend, openers }: InsightsReport, { all }: InsightsFlags) {
  const others = variants.map(({ name }) => name).filter((name) => name !== variant?.name);
  const isCut = !all && (trend.periods.length > PERIODS_SHOWN || openers.length > OPENERS_SHOWN);
  return [
    others.length > 0 && terminalPracticeText(t).others({ variants: listed(t, others) }),
    isCut && terminalPracticeText(t).all(),
    terminalPracticeText(t).practise(),
  ].flatMap((line) => (line ? paragraph(line, reportWidth()) : []));
}

function printReport(report: InsightsReport, book: Grades, flags: InsightsFlags): void {
  const [palette, width] = [paletteFor(flags), reportWidth()];
  if (report.played === 0) {
    const none = book.games.length > 0 ? insightsText(t).noneSuch() : insightsText(t).none();
    print(...paragraph(none, width));
    return;
  }
  const reviewOf = (id: string) => `wordie review ${argumentsFor(exampleIn(book, id))}`;
  const look = { palette, width, all: flags.all, reviewOf };
  const sections = [...insightSections(report, look), adviceFor(report, flags)];
  print(sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
}

export async function runInsights(flags: InsightsFlags): Promise<void> {
  const book = await Grades.open(openInsightsPlatform());
  const focus = focusOf(book, flags);
  const failure = await grade(book, focus);
  const report = reportOf(book, focus);
  if (failure && report.graded === 0) throw new CommandError("no-coach", failure);
  if (flags.json) {
    const variants = report.variants.map(({ name, games }) => ({ name, games }));
    const variant = report.variant?.name ?? null;
    printJson({ ...report, variant, variants, problems: describeProblems(t, book.problems) });
  } else printReport(report, book, flags);
  if (failure) warn(failure);
  else if (report.waiting > 0) warn(terminalPracticeText(t).stopped({ count: report.waiting }));
  warnOfProblems(describeProblems(t, book.problems));
}
