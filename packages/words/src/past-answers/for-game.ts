import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type Coded, coded, followedBy, inEnglish } from "../coded.ts";
import { WordsError } from "../error.ts";
import {
  answersUrl,
  datedUrl,
  type Environment,
  folders,
  isOffline,
} from "../system/environment.ts";
import { backOff, recentFailure, sourceName } from "./back-off.ts";
import {
  type Cached,
  cachePath,
  FEWEST_ANSWERS,
  type Kept,
  type KnownAnswers,
  knownAnswers,
  readCache,
  withoutPage,
} from "./cache.ts";
import { readFields, replaceFile } from "./cache-files.ts";
import { isWordleDay, missingDays } from "./days-covered.ts";
import { fillDays } from "./fill-days.ts";
import { readPage, type UpdateOptions } from "./read-page.ts";

export interface GameAnswers {
  /** The past answers, or nothing when the game should deal a built-in word. */
  readonly words: readonly string[] | undefined;
  /** One line for the player: which list is in play and, if something failed, what. */
  readonly notice: string;
  /** The notice before it was put into English. */
  readonly coded: Coded;
  /** Settles, and never rejects, when no download is running in the background any more. */
  readonly refreshed: Promise<void>;
  /** Ends that download. Call it when the player quits, or the process stays until it is done. */
  stop(): void;
}

interface GameOptions extends Pick<UpdateOptions, "offline" | "signal" | "env"> {
  /** Milliseconds to wait for the page when there is no cache: 3,000 unless given. */
  readonly wait?: number | undefined;
}

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const WAIT = 3000;
/** Loading the scraper takes the thread for a moment, so the game gets to draw itself first. */
const REFRESH_DELAY = 50;
/** The most days that are asked for at once: beside a game, and by a refresh that has its own process. */
const DAYS_BESIDE_GAME = 7;
const DAYS_IN_REFRESH = 30;
/** Without a page, the first walk fetches enough to deal from, though some days repeat. */
const DAYS_TO_BEGIN = 120;

/** The past answers to deal from, without keeping the player waiting. It never throws. */
export async function pastAnswersForGame(options: GameOptions = {}): Promise<GameAnswers> {
  const { env = process.env, wait = WAIT } = options;
  const quit = new AbortController();
  const signal = options.signal ? AbortSignal.any([quit.signal, options.signal]) : quit.signal;
  const result = (cached?: Cached, problem?: Coded, refresh?: Promise<void>): GameAnswers => {
    const answers = cached && knownAnswers(cached);
    const notice = followedBy(listInPlay(answers), problem);
    return {
      words: answers?.words,
      notice: inEnglish(notice),
      coded: notice,
      refreshed: Promise.resolve(refresh),
      stop: () => quit.abort(),
    };
  };
  const fetchDays = () => fetchFewDays(env, DAYS_BESIDE_GAME, signal).catch(() => {});

  const offline = options.offline || isOffline(env);
  const reason = offline ? undefined : recentFailure(env, "page", answersUrl(env));
  const cached = readCache(env);
  if (cached && knownAnswers(cached).words.length >= FEWEST_ANSWERS) {
    if (offline) return result(cached);
    const page = pause(REFRESH_DELAY).then(async () => {
      if (isPageDue(env, cached)) await tryPage(env, signal);
    });
    // A player whose answers all came by day has never needed the page.
    const isMissed = reason && cached.pageCount > 0 && !isFresh(cached);
    const problem = isMissed ? coded("last-refresh-failed", { reason }) : undefined;
    return result(cached, problem, page.then(fetchDays));
  }

  const damaged = !cached && existsSync(cachePath(env));
  const builtIn = (why: Coded, refresh?: Promise<void>) =>
    result(undefined, damaged ? followedBy(coded("answers-damaged"), why) : why, refresh);
  if (offline) return builtIn(coded("answers-offline"));
  if (reason)
    return builtIn(coded("last-try-failed", { reason }), pause(REFRESH_DELAY).then(fetchDays));

  const page = tryPage(env, signal);
  const refresh = page.then(fetchDays);
  const outcome = await Promise.race([page, pause(wait, undefined, { ref: false })]);
  if (outcome && "cached" in outcome) return result(outcome.cached, outcome.saveError, refresh);
  if (outcome) return builtIn(outcome, refresh);
  // The download goes on, so that a slow line still has the answers for its next game.
  const slow = coded("answers-late", { seconds: wait / 1000 });
  backOff(env, "page", answersUrl(env), slow);
  return builtIn(slow, refresh);
}

/** Whether a source is due to be asked. It says so once an hour at most, however many programs ask. */
export function claimRefresh(env: Environment = process.env): boolean {
  const path = join(folders(env).cache, "past-answers-refresh.json");
  if (isOffline(env) || isWithin(HOUR, Number(readFields(path).startedAt))) return false;
  const cached = readCache(env);
  if (!isPageDue(env, cached) && !dueDatedUrl(env, cached)) return false;
  try {
    replaceFile(path, { startedAt: Date.now() });
    return true;
  } catch {
    // What it fetched could not be kept either.
    return false;
  }
}

/** Asks each source that is due, for a program with nothing else to do. A failure is only recorded. */
export async function refreshPastAnswers(options: Omit<GameOptions, "wait"> = {}): Promise<void> {
  const { env = process.env, signal } = options;
  if (options.offline || isOffline(env)) return;
  if (isPageDue(env, readCache(env))) await tryPage(env, signal);
  await fetchFewDays(env, DAYS_IN_REFRESH, signal);
}

function isFresh({ pageCount, fetchedAt }: Cached): boolean {
  return pageCount > 0 && isWithin(DAY, Date.parse(fetchedAt));
}

function isPageDue(env: Environment, cached: Cached | undefined): boolean {
  return !(cached && isFresh(cached)) && !recentFailure(env, "page", answersUrl(env));
}

/** The dated source, if a day is missing and it has had its rest. */
function dueDatedUrl(env: Environment, cached: Cached | undefined): string | undefined {
  const url = datedUrl(env);
  if (!url || isWithin(HOUR, cached?.datedAt ?? 0) || recentFailure(env, "dated", url)) return;
  return missingDays(cached?.days ?? {}).length > 0 ? url : undefined;
}

function isWithin(span: number, then: number): boolean {
  const age = Date.now() - then;
  return age >= 0 && age <= span;
}

/** The answers, or why there are none. */
async function tryPage(env: Environment, signal?: AbortSignal): Promise<Kept | Coded> {
  try {
    signal?.throwIfAborted();
    return await readPage(env, { signal });
  } catch (error) {
    if (error instanceof WordsError) return error.coded;
    return coded("verbatim", { text: error instanceof Error ? error.message : String(error) });
  }
}

async function fetchFewDays(env: Environment, count: number, signal?: AbortSignal): Promise<void> {
  const known = readCache(env);
  const url = dueDatedUrl(env, known);
  if (!url) return;
  signal?.throwIfAborted();
  const cached = known ?? withoutPage(sourceName(url));
  const isTooFew = knownAnswers(cached).words.length < FEWEST_ANSWERS;
  const mostRequests = isTooFew ? DAYS_TO_BEGIN : count;
  await fillDays({ cached }, { url, env, signal, timeout: undefined, mostRequests });
}

function listInPlay(answers: KnownAnswers | undefined): Coded {
  if (!answers) return coded("playing-built-in");
  const { words, reach, days, fetchedAt } = answers;
  const count = words.length;
  if (!isWordleDay(reach)) return coded("playing-past-answer", { count });
  if (Object.keys(days).length > 0) return coded("playing-known-answer", { count, reach });
  const age = Math.floor((Date.now() - Date.parse(fetchedAt)) / DAY);
  if (age > 0) return coded("playing-stale-answer", { count, reach, days: age });
  return coded("playing-past-answer", { count });
}
