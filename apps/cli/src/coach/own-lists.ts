import { LIMITS } from "@wordie/core";
import type { Lists } from "@wordie/core/coach";
import { withOwnWords } from "@wordie/core/coach/internal";
import { terminalErrorsText as errors, terminalReportsText as reports } from "@wordie/messages";
import { describeSkipped } from "@wordie/words";
import { CommandError } from "../output/error.ts";
import { warn } from "../output/print.ts";
import type { ReadingFlags } from "../storage/word-files.ts";

/** The files given as `--answers` and `--dictionary`. */
export interface OwnLists {
  answers?: OwnList;
  guesses?: OwnList;
}

interface OwnList {
  path: string;
  words: readonly string[];
}

async function readOwnList(
  path: string | undefined,
  flags: ReadingFlags,
): Promise<OwnList | undefined> {
  if (path === undefined) return undefined;
  const file = await (await import("../storage/word-files.ts")).readWordsAt(path, flags);
  const skipped = describeSkipped(file);
  if (skipped) warn(`${path}: ${skipped}`);
  return { path, words: file.words };
}

export async function readOwnLists(
  flags: ReadingFlags & {
    answers?: string;
    dictionary?: string;
  },
): Promise<OwnLists> {
  return {
    answers: await readOwnList(flags.answers, flags),
    guesses: await readOwnList(flags.dictionary, flags),
  };
}

/** The length that most of the player's words have, if there is one. */
export function lengthOf({ answers, guesses }: OwnLists): number | undefined {
  const { words = [] } = answers ?? guesses ?? {};
  const counts: number[] = [];
  for (const { length } of words) counts[length] = (counts[length] ?? 0) + 1;
  const length = counts.findIndex((count) => count > words.length / 2);
  return length >= LIMITS.length.min && length <= LIMITS.length.max ? length : undefined;
}

function ofLength({ path, words }: OwnList, length: number): string[] {
  const kept = words.filter((word) => word.length === length);
  if (kept.length === 0) {
    throw new CommandError("no-words", errors.noneOfLength({ path, length }));
  }
  const others = words.length - kept.length;
  if (others > 0) warn(reports.ownList({ path, count: others, length }));
  return kept;
}

/** Programs, and anyone with their own answers, get even odds unless they ask. */
export function askedOdds(flags: { odds?: string; json?: boolean; answers?: string }) {
  return flags.odds ?? (flags.json || flags.answers !== undefined ? "even" : undefined);
}

/** The player's lists in place of the usual ones, which are loaded only if they are needed. */
export async function listsWith(
  own: OwnLists,
  length: number,
  odds: string | undefined,
  loadUsual: () => Promise<Lists>,
): Promise<Lists> {
  const answers = own.answers && ofLength(own.answers, length);
  const guesses = own.guesses && ofLength(own.guesses, length);
  if (answers && guesses && odds !== "wordle") return { answers, guesses };
  return withOwnWords(await loadUsual(), { answers, guesses });
}
