import { type Coded, inEnglish } from "../coded.ts";
import { WordsError } from "../error.ts";
import { datedUrl, isOffline } from "../system/environment.ts";
import { sourceName } from "./back-off.ts";
import { type Kept, type KnownAnswers, knownAnswers, readCache, withoutPage } from "./cache.ts";
import { fillDays } from "./fill-days.ts";
import { readPage, type UpdateOptions } from "./read-page.ts";

export interface Update extends KnownAnswers {
  /** How many of the words the cache did not have. */
  readonly added: number;
  /** Why the cache could not be written, as a sentence. The words are good all the same. */
  readonly saveError: string | undefined;
  /** The same, before it was put into English. */
  readonly codedSaveError: Coded | undefined;
  /** Why a source failed, when there were answers all the same. */
  readonly problem: WordsError | undefined;
}

const MOST_REQUESTS = 300;

/**
 * Scrapes the page, fills in missing days from the dated source, and caches both. It throws the
 * page's failure only if the dated source fails too, and gives no day. No failure loses a word.
 */
export async function updatePastAnswers(options: UpdateOptions = {}): Promise<Update> {
  const { from, afresh, signal, timeout, env = process.env } = options;
  const url = options.offline || isOffline(env) ? undefined : datedUrl(env, from);
  const before = readCache(env);
  let start: Kept;
  let pageError: WordsError | undefined;
  try {
    start = await readPage(env, options);
  } catch (error) {
    if (!(error instanceof WordsError && url) || afresh || from !== undefined) throw error;
    [start, pageError] = [{ cached: before ?? withoutPage(sourceName(url)) }, error];
  }
  const { cached, saveError, problem } = url
    ? await fillDays(start, { url, env, signal, timeout, mostRequests: MOST_REQUESTS })
    : { ...start, problem: undefined };
  if (pageError && problem && cached === start.cached) throw pageError;
  const answers = knownAnswers(cached);
  const old = new Set(before && knownAnswers(before).words);
  return {
    ...answers,
    added: answers.words.filter((word) => !old.has(word)).length,
    saveError: saveError && inEnglish(saveError),
    codedSaveError: saveError,
    problem: problem ?? pageError,
  };
}
