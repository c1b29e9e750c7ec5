import { LIMITS, localDay, parseOptions } from "@wordie/core";
import { plural, printable } from "@wordie/core/wording";
import { loadList } from "@wordie/words";
import { folders, readPastAnswers, updatePastAnswers } from "@wordie/words/node";
import { Failure, STATUS } from "../failure.ts";
import type { GlobalFlags } from "../flags.ts";
import { print, printJson, warn } from "../output.ts";
import { typedWord } from "./score.ts";

const { min, max } = LIMITS.length;
const ANSWER_LENGTH = 5;
const FETCH_THEM = 'Run "wordie words update" to fetch them.';

interface ListFlags extends GlobalFlags {
  past?: boolean;
  common?: boolean;
  all?: boolean;
  length?: string;
}

export async function runUpdate({ from, offline, json }: GlobalFlags & { from?: string }) {
  process.on("SIGINT", () => process.exit(STATUS.interrupted));
  if (process.stderr.isTTY) warn("Reading the past answers...");
  const { words, added, fetchedAt, source, saveError } = await updatePastAnswers({ from, offline });
  if (saveError) throw new Failure("cannot-save", saveError);
  if (json) printJson({ count: words.length, added, fetchedAt, source });
  else print(`Saved ${words.length} past answers (${added} new) from ${printable(source)}`);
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
      ? `Past answers: ${past.count}, fetched on ${localDay(new Date(past.fetchedAt))} from ${past.source}`
      : `Past answers: none that can be read, so Wordie deals built-in words. ${FETCH_THEM}`,
    `Cache folder: ${printable(cache)}`,
    "Built-in words:",
    row("letters", "secrets", "guesses"),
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
  const why = list ? "" : `: a guess has ${min} to ${plural(max, "letter")}`;
  const history = pastAnswer ? "It has been a Wordle answer." : "It has not been a Wordle answer.";
  const known = pastAnswer !== null || word.length !== ANSWER_LENGTH;
  print(
    `${word.toUpperCase()} is ${valid ? "a valid guess" : `not a valid guess${why}`}.`,
    known ? history : `The past answers are not known. ${FETCH_THEM}`,
  );
}

export async function runList(flags: ListFlags): Promise<void> {
  const { length = ANSWER_LENGTH } = parseOptions({ length: flags.length });
  const answers = flags.common || flags.all ? undefined : await readPastAnswers();
  if (flags.past && !answers) {
    throw new Failure("no-answers", `There are no past answers yet. ${FETCH_THEM}`);
  }
  const past = answers?.words.filter((word) => word.length === length) ?? [];
  const list = flags.all ? "all" : flags.past || past.length > 0 ? "past" : "common";
  const { common, dictionary } = await loadList(length);
  const words = { past, common, all: dictionary }[list];
  if (flags.json) printJson({ list, length, words });
  else if (words.length > 0) print(words.join("\n"));
}
