import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Coded, coded, inEnglish, maskControls } from "../coded.ts";
import { WordsError } from "../error.ts";
import { backOff, forgetFailure, sourceName } from "./back-off.ts";
import { type Cached, cachePath, type PastAnswers, readCache, writeCache } from "./cache.ts";
import { rootCause } from "./causes.ts";
import { answersUrl, type Environment, isOffline } from "./environment.ts";
import { readLimited } from "./files.ts";
import { MAX_PAGE_BYTES } from "./page-limits.ts";

export interface UpdateOptions {
  /** An http(s) address or a saved page. Else `WORDIE_ANSWERS_URL`, else Rock Paper Shotgun. */
  readonly from?: string | undefined;
  /** Refuses the network, as `WORDIE_OFFLINE=1` does. A saved page is still read. */
  readonly offline?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Milliseconds allowed for the whole download: 15,000 unless given. */
  readonly timeout?: number | undefined;
  /** Read in place of `process.env`. */
  readonly env?: Environment | undefined;
}

export interface Update extends PastAnswers {
  /** How many of the words the cache did not have. */
  readonly added: number;
  /** Why the cache could not be written, as a sentence. The words are good all the same. */
  readonly saveError: string | undefined;
  /** The same, before it was put into English. */
  readonly codedSaveError?: Coded | undefined;
}

const TIMEOUT = 15_000;
const LEAST_SHARE_OF_CACHE = 0.9;

/** Scrapes the past answers and caches them. A failure throws and leaves the cache as it was. */
export async function updatePastAnswers(options: UpdateOptions = {}): Promise<Update> {
  const { from, env = process.env } = options;
  if (from !== undefined && !/^(?!file:)[a-z]{2,}:\/\//i.test(from)) {
    return adopt(env, await readSavedPage(from, options.signal));
  }
  if (options.offline || isOffline(env)) {
    throw new WordsError("offline", coded("offline"));
  }
  const url = from ?? answersUrl(env);
  let retryAfter = 0;
  try {
    const scraped = await scrape(url, env, options, (wait) => {
      retryAfter = wait;
    });
    return adopt(env, scraped);
  } catch (error) {
    const isOurs = error instanceof WordsError && url === answersUrl(env);
    if (isOurs) backOff(env, url, error.coded, retryAfter);
    throw error;
  }
}

async function readSavedPage(from: string, signal: AbortSignal | undefined): Promise<Cached> {
  const path = from.startsWith("file://") ? fileURLToPath(from) : from;
  const bytes = await readLimited(path, MAX_PAGE_BYTES);
  if (bytes.length === 0) throw new WordsError("file-empty", coded("page-empty", { path }));
  return { answers: await answersIn(bytes, maskControls(resolve(path)), signal) };
}

async function scrape(
  url: string,
  env: Environment,
  { signal, timeout = TIMEOUT }: UpdateOptions,
  onRetryAfter: (wait: number) => void,
): Promise<Cached> {
  const { download } = await import("./download.ts");
  const source = sourceName(url);
  const cached = readCache(env);
  const known = cached?.answers.source === source ? cached : undefined;
  const page = await download(url, { env, known, signal, timeout, onRetryAfter });
  if (page.unchanged) {
    const fetchedAt = new Date().toISOString();
    return { ...page.unchanged, answers: { ...page.unchanged.answers, fetchedAt } };
  }
  return { ...page.validators, answers: await answersIn(page.bytes, source, signal) };
}

async function answersIn(
  bytes: Uint8Array,
  source: string,
  signal: AbortSignal | undefined,
): Promise<PastAnswers> {
  const { extractAnswers } = await import("./extract.ts");
  const words = await extractAnswers(bytes, signal);
  return { words, fetchedAt: new Date().toISOString(), source };
}

function adopt(env: Environment, scraped: Cached): Update {
  const { words } = scraped.answers;
  // Read again, since another process may have written it during the download.
  const before = new Set(readCache(env)?.answers.words);
  if (words.length < before.size * LEAST_SHARE_OF_CACHE) {
    const counts = { count: words.length, before: before.size, path: cachePath(env) };
    throw new WordsError("fewer-answers", coded("fewer-answers", counts));
  }
  let codedSaveError: Coded | undefined;
  try {
    writeCache(env, scraped);
    forgetFailure(env);
  } catch (error) {
    codedSaveError = coded("answers-not-saved", { path: cachePath(env), cause: rootCause(error) });
  }
  const saveError = codedSaveError && inEnglish(codedSaveError);
  const added = words.filter((word) => !before.has(word)).length;
  return { ...scraped.answers, added, saveError, codedSaveError };
}
