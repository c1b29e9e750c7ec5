import { type Coded, inEnglish } from "../coded.ts";
import { WordsError } from "../error.ts";
import { datedUrl, isOffline } from "../system/environment.ts";
import { type Kept, type KnownAnswers, knownAnswers, readCache } from "./cache.ts";
import { fillDays } from "./fill-days.ts";
import { readPage, type UpdateOptions } from "./read-page.ts";

export interface Update extends KnownAnswers {
  /** How many of the words the cache did not have. */
  readonly added: number;
  /** Why the cache could not be written, as a sentence. The words are good all the same. */
  readonly saveError: string | undefined;
  /** The same, before it was put into English. */
  readonly codedSaveError: Coded | undefined;
  /** Why one of the two sources failed, when the other did not. */
  readonly problem: WordsError | undefined;
}

const MOST_REQUESTS = 300;

/**
 * Scrapes the page, fills in the later days from the dated source, and caches both. It throws the
 * page's failure unless the dated source brings an earlier page up to date. No failure loses a word.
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
    if (!(error instanceof WordsError && url && before) || afresh || from !== undefined)
      throw error;
    [start, pageError] = [{ cached: before }, error];
  }
  const { cached, saveError, problem } = url
    ? await fillDays(start, { url, env, signal, timeout, mostRequests: MOST_REQUESTS })
    : { ...start, problem: undefined };
  if (pageError && problem) throw pageError;
  const answers = knownAnswers(cached);
  const old = new Set(before && knownAnswers(before).words);
  return {
    ...answers,
    added: answers.words.filter((word) => !old.has(word)).length,
    saveError: saveError && inEnglish(saveError),
    codedSaveError: saveError,
    problem: pageError ?? problem,
  };
}
