import { LIMITS, localDay, parseOptions } from "@wordie/core";
import { printable } from "@wordie/core/internal";
import { terminalErrorsText as errors, terminalReportsText as reports } from "@wordie/messages";
import { loadList } from "@wordie/words";
import { folders, readPastAnswers, updatePastAnswers } from "@wordie/words/node";
import { CommandError, STATUS } from "../output/error.ts";
import { print, printJson, warn } from "../output/print.ts";
import { typedWord } from "./arguments.ts";
import type { GlobalFlags } from "./flags.ts";

const { min, max } = LIMITS.length;
const ANSWER_LENGTH = 5;

interface ListFlags extends GlobalFlags {
  past?: boolean;
  common?: boolean;
  all?: boolean;
  length?: string;
}

export async function runUpdate({ from, offline, json }: GlobalFlags & { from?: string }) {
  process.on("SIGINT", () => process.exit(STATUS.interrupted));
  if (process.stderr.isTTY) warn(reports.words.reading());
  const { words, added, fetchedAt, source, saveError } = await updatePastAnswers({ from, offline });
  if (saveError) throw new CommandError("cannot-save", saveError);
  if (json) printJson({ count: words.length, added, fetchedAt, source });
  else print(reports.words.saved({ count: words.length, added, source: printable(source) }));
}

export async function runStatus({ json }: GlobalFlags): Promise<void> {
  const answers = await readPastAnswers();
  const past = answers
    ? { count: answers.words.length, fetchedAt: answers.fetchedAt, source: answers.source }
    : null;
  const builtIn = await Promise.all(
    Array.from({ length: max - min + 1 }, async (_, i) => {
      const { common, dictionary } = await loadList(min + i);
      return { length: min + i, common: common.length, all: dictionary.length };
    }),
  );
  const { cache } = folders();
  if (json) return printJson({ past, builtIn, cache });
  const row = (...cells: (string | number)[]) => cells.map((c) => `${c}`.padStart(9)).join("");
  print(
    past
      ? reports.words.past({ ...past, day: localDay(new Date(past.fetchedAt)) })
      : reports.words.noPast(),
    reports.words.cache({ path: printable(cache) }),
    reports.words.builtIn(),
    row(reports.words.letters(), reports.words.secrets(), reports.words.guesses()),
    ...builtIn.map(({ length, common, all }) => row(length, common, all)),
  );
}

export async function runCheck(typed: string, { json }: GlobalFlags): Promise<void> {
  const word = typedWord(typed);
  const list = word.length >= min && word.length <= max ? await loadList(word.length) : undefined;
  const pastAnswer = (await readPastAnswers())?.words.includes(word) ?? null;
  const valid = pastAnswer === true || list?.has(word) === true;
  const common = list?.common.includes(word) ?? false;
  if (json) return printJson({ word, valid, common, pastAnswer });
  const name = word.toUpperCase();
  const known = pastAnswer !== null || word.length !== ANSWER_LENGTH;
  print(
    list
      ? reports.words.valid({ word: name, valid })
      : reports.words.wrongLength({ word: name, min, max }),
    known ? reports.words.wasAnswer({ was: pastAnswer === true }) : reports.words.pastUnknown(),
  );
}

export async function runList(flags: ListFlags): Promise<void> {
  const { length = ANSWER_LENGTH } = parseOptions({ length: flags.length });
  const answers = flags.common || flags.all ? undefined : await readPastAnswers();
  if (flags.past && !answers) {
    throw new CommandError("no-answers", errors.noPastAnswers());
  }
  const past = answers?.words.filter((word) => word.length === length) ?? [];
  const list = flags.all ? "all" : flags.past || past.length > 0 ? "past" : "common";
  const { common, dictionary } = await loadList(length);
  const words = { past, common, all: dictionary }[list];
  if (flags.json) printJson({ list, length, words });
  else if (words.length > 0) print(words.join("\n"));
}
