import { LIMITS } from "@wordie/core";
import { type Lists, type OddsName, withOwnWords } from "@wordie/core/coach";
import { terminalReportsText } from "@wordie/messages/terminal";
import { CommandError, warn } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import type { ReadingFlags } from "../../ui/command-line.ts";

/** The files given as `--answers` and `--dictionary`. */
interface OwnLists {
  answers?: OwnList;
  guesses?: OwnList;
}

type ListFlags = ReadingFlags & { language?: unknown };

interface OwnList {
  path: string;
  words: readonly string[];
}

async function readOwnList(
  path: string | undefined,
  flags: ListFlags,
): Promise<OwnList | undefined> {
  if (path === undefined) return undefined;
  const { readCoachWords } = await import("./load.ts");
  return { path, words: await readCoachWords(path, flags) };
}

export async function readOwnLists(
  flags: ListFlags & {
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
    throw new CommandError("no-words", t.terminalErrors.noneOfLength({ path, length }));
  }
  const others = words.length - kept.length;
  if (others > 0) warn(terminalReportsText(t).ownList({ path, count: others, length }));
  return kept;
}

/** Anyone with their own answers gets even odds unless they ask. */
export function askedOdds(flags: { odds?: string; answers?: string }) {
  return flags.odds ?? (flags.answers === undefined ? undefined : "even");
}

export const oddsNameOf = ({ odds }: Lists): OddsName => (odds ? "wordle" : "even");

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
