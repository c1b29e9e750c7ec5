import { existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { type Coded, coded, followedBy, inEnglish } from "../coded.ts";
import { WordsError } from "../error.ts";
import { answersUrl, datedUrl, type Environment, isOffline } from "../system/environment.ts";
import { backOff, recentFailure } from "./back-off.ts";
import {
  type Cached,
  cachePath,
  type Kept,
  type KnownAnswers,
  knownAnswers,
  readCache,
} from "./cache.ts";
import { fillDays } from "./fill-days.ts";
import { DAYS_TO_JOIN_PAGE } from "./reach.ts";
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
  const fetchDays = () => fetchFewDays(env, signal).catch(() => {});

  const offline = options.offline || isOffline(env);
  const reason = offline ? undefined : recentFailure(env, "page", answersUrl(env));
  const cached = readCache(env);
  if (cached) {
    if (offline || isWithin(DAY, Date.parse(cached.fetchedAt))) return result(cached);
    const page = pause(REFRESH_DELAY).then(() => reason ?? tryPage(env, signal));
    return result(cached, reason && coded("last-refresh-failed", { reason }), page.then(fetchDays));
  }

  const damaged = existsSync(cachePath(env));
  const builtIn = (why: Coded, refresh?: Promise<void>) =>
    result(undefined, damaged ? followedBy(coded("answers-damaged"), why) : why, refresh);
  if (offline) return builtIn(coded("answers-offline"));
  if (reason) return builtIn(coded("last-try-failed", { reason }));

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

function isWithin(span: number, then: number): boolean {
  const age = Date.now() - then;
  return age >= 0 && age <= span;
}

/** The answers, or why there are none. */
async function tryPage(env: Environment, signal: AbortSignal): Promise<Kept | Coded> {
  try {
    signal.throwIfAborted();
    return await readPage(env, { signal });
  } catch (error) {
    if (error instanceof WordsError) return error.coded;
    return coded("verbatim", { text: error instanceof Error ? error.message : String(error) });
  }
}

/** While the page fails, every game comes here, so the dated source has a rest of its own. */
async function fetchFewDays(env: Environment, signal: AbortSignal): Promise<void> {
  const [url, cached] = [datedUrl(env), readCache(env)];
  if (!url || !cached || isWithin(HOUR, cached.datedAt) || recentFailure(env, "dated", url)) return;
  signal.throwIfAborted();
  const walk = { url, env, signal, timeout: undefined, mostRequests: DAYS_TO_JOIN_PAGE };
  await fillDays({ cached }, walk);
}

function listInPlay(answers: KnownAnswers | undefined): Coded {
  if (!answers) return coded("playing-built-in");
  const { words, reach, days, fetchedAt } = answers;
  const count = words.length;
  if (Object.keys(days).length > 0) return coded("playing-known-answer", { count, reach });
  const age = Math.floor((Date.now() - Date.parse(fetchedAt)) / DAY);
  if (age > 0) return coded("playing-stale-answer", { count, reach, days: age });
  return coded("playing-past-answer", { count });
}
