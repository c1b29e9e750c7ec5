import { LIMITS } from "@wordie/core";
import type { Lists } from "@wordie/core/coach";
import { plural } from "@wordie/core/wording";
import { describeSkipped } from "@wordie/words";
import { readWordFile } from "@wordie/words/node";
import { Failure } from "../failure.ts";
import type { CoachFlags } from "../flags.ts";
import { warn } from "../output.ts";

/** The files given as `--answers` and `--dictionary`. */
export interface OwnLists {
  answers?: OwnList;
  guesses?: OwnList;
}

interface OwnList {
  path: string;
  words: readonly string[];
}

async function readOwnList(path: string | undefined): Promise<OwnList | undefined> {
  if (path === undefined) return undefined;
  const file = await readWordFile(path);
  const skipped = describeSkipped(file);
  if (skipped) warn(`${path}: ${skipped}`);
  return { path, words: file.words };
}

export async function readOwnLists(flags: CoachFlags): Promise<OwnLists> {
  return {
    answers: await readOwnList(flags.answers),
    guesses: await readOwnList(flags.dictionary),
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
    const advice = "Give a file that has some, or choose another length.";
    throw new Failure("no-words", `${path} has no words of ${length} letters. ${advice}`);
  }
  const others = words.length - kept.length;
  if (others > 0) warn(`${path}: Left out ${plural(others, "word")} not of ${length} letters.`);
  return kept;
}

/** The player's lists in place of the usual ones, which are loaded only if one is needed. */
export async function listsWith(
  own: OwnLists,
  length: number,
  loadUsual: () => Promise<Lists>,
): Promise<Lists> {
  const answers = own.answers && ofLength(own.answers, length);
  const guesses = own.guesses && ofLength(own.guesses, length);
  if (answers && guesses) return { answers, guesses };
  const usual = await loadUsual();
  return { ...usual, answers: answers ?? usual.answers, guesses: guesses ?? usual.guesses };
}
