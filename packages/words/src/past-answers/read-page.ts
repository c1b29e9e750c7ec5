import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { coded, maskControls } from "../coded.ts";
import { WordsError } from "../error.ts";
import { answersUrl, type Environment, isOffline } from "../system/environment.ts";
import { readLimited } from "../system/read-bytes.ts";
import { backOff, forgetFailure, sourceName } from "./back-off.ts";
import { type Cached, cachePath, type Kept, keep, readCache, type Validators } from "./cache.ts";

export interface UpdateOptions {
  /** An http(s) address or a saved page. Else `WORDIE_ANSWERS_URL`, else Rock Paper Shotgun. */
  readonly from?: string | undefined;
  /** Once the page has been read, forgets every answer that was known before it. */
  readonly afresh?: boolean | undefined;
  /** Refuses the network, as `WORDIE_OFFLINE=1` does. A saved page is still read. */
  readonly offline?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Milliseconds allowed for each whole download: 15,000 unless given. */
  readonly timeout?: number | undefined;
  /** Read in place of `process.env`. */
  readonly env?: Environment | undefined;
}

interface Listing extends Validators {
  readonly words: readonly string[];
  readonly source: string;
}

const MAX_PAGE_BYTES = 10_000_000;
const LEAST_SHARE_OF_LAST_PAGE = 0.9;

/** Adds the page's answers to the cache. A failure throws and leaves the cache as it was. */
export async function readPage(env: Environment, options: UpdateOptions): Promise<Kept> {
  const { from, afresh = false, signal } = options;
  if (from !== undefined && !/^(?!file:)[a-z]{2,}:\/\//i.test(from)) {
    return adopt(env, await readSavedPage(from, signal), afresh);
  }
  if (options.offline || isOffline(env)) throw new WordsError("offline", coded("offline"));
  const url = from ?? answersUrl(env);
  let retryAfter = 0;
  try {
    const listing = await scrape(url, env, options, (wait) => {
      retryAfter = wait;
    });
    return adopt(env, listing, afresh);
  } catch (error) {
    const isOurs = error instanceof WordsError && url === answersUrl(env);
    if (isOurs) backOff(env, "page", url, error.coded, retryAfter);
    throw error;
  }
}

async function readSavedPage(from: string, signal: AbortSignal | undefined): Promise<Listing> {
  const path = from.startsWith("file://") ? fileURLToPath(from) : from;
  const bytes = await readLimited(path, MAX_PAGE_BYTES);
  if (bytes.length === 0) throw new WordsError("file-empty", coded("page-empty", { path }));
  return { words: await answersIn(bytes, signal), source: maskControls(resolve(path)) };
}

async function scrape(
  url: string,
  env: Environment,
  { afresh, signal, timeout }: UpdateOptions,
  onRetryAfter: (wait: number) => void,
): Promise<Listing> {
  const { download } = await import("./download.ts");
  const source = sourceName(url);
  const cached = afresh ? undefined : readCache(env);
  const known = cached?.source === source ? cached : undefined;
  const wanted = { accept: "text/html", limit: MAX_PAGE_BYTES, known };
  const { bytes, ...validators } = await download(url, {
    env,
    signal,
    timeout,
    onRetryAfter,
    ...wanted,
  });
  const words = bytes ? await answersIn(bytes, signal) : known?.listed.slice(0, known.pageCount);
  return { ...validators, words: words ?? [], source };
}

async function answersIn(bytes: Uint8Array, signal: AbortSignal | undefined): Promise<string[]> {
  const { extractAnswers } = await import("./parse-page.ts");
  return extractAnswers(bytes, signal);
}

function adopt(env: Environment, { words, ...page }: Listing, afresh: boolean): Kept {
  // Read again, since another process may have written it during the download.
  const before = afresh ? undefined : readCache(env);
  if (before && words.length < before.pageCount * LEAST_SHARE_OF_LAST_PAGE) {
    const counts = { count: words.length, before: before.pageCount, path: cachePath(env) };
    throw new WordsError("fewer-answers", coded("fewer-answers", counts));
  }
  const cached: Cached = {
    ...page,
    listed: [...new Set([...words, ...(before?.listed ?? [])])],
    pageCount: words.length,
    fetchedAt: new Date().toISOString(),
    days: before?.days ?? {},
    datedAt: before?.datedAt ?? 0,
  };
  forgetFailure(env, "page");
  return keep(env, cached);
}
