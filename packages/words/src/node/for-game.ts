import { existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { type Coded, coded, followedBy, inEnglish } from "../coded.ts";
import { WordsError } from "../error.ts";
import { backOff, recentFailure } from "./back-off.ts";
import { cachePath, type PastAnswers, readCache } from "./cache.ts";
import { answersUrl, type Environment, isOffline } from "./environment.ts";
import { type UpdateOptions, updatePastAnswers } from "./update.ts";

export interface GameAnswers {
  /** The past answers, or nothing when the game should deal a built-in word. */
  readonly words: readonly string[] | undefined;
  /** One line for the player: which list is in play and, if something failed, what. */
  readonly notice: string;
  /** The notice before it was put into English. */
  readonly coded: Coded;
  /** Settles, and never rejects, when no download is running in the background any more. */
  readonly refreshed: Promise<void>;
  /** Ends that download. Call it when the player quits, or the process stays for up to 15 s. */
  stop(): void;
}

interface GameOptions extends Pick<UpdateOptions, "offline" | "signal" | "env"> {
  /** Milliseconds to wait for the page when there is no cache: 3,000 unless given. */
  readonly wait?: number | undefined;
}

type Outcome = { answers: PastAnswers; problem: Coded | undefined } | { problem: Coded };

const DAY = 86_400_000;
const WAIT = 3000;
/** Loading the scraper takes the thread for a moment, so the game gets to draw itself first. */
const REFRESH_DELAY = 50;

/** The past answers to deal from, without keeping the player waiting. It never throws. */
export async function pastAnswersForGame(options: GameOptions = {}): Promise<GameAnswers> {
  const { env = process.env, wait = WAIT } = options;
  const quit = new AbortController();
  const signal = options.signal ? AbortSignal.any([quit.signal, options.signal]) : quit.signal;
  const result = (outcome: Outcome, refresh?: Promise<unknown>): GameAnswers => ({
    words: "answers" in outcome ? outcome.answers.words : undefined,
    notice: inEnglish(noticeOf(outcome)),
    coded: noticeOf(outcome),
    refreshed: Promise.resolve(refresh).then(() => {}),
    stop: () => quit.abort(),
  });

  const offline = options.offline || isOffline(env);
  const failure = offline ? undefined : recentFailure(env, answersUrl(env));
  const answers = readCache(env)?.answers;
  if (answers) {
    if (offline || isFresh(answers)) return result({ answers, problem: undefined });
    if (failure)
      return result({ answers, problem: coded("last-refresh-failed", { reason: failure }) });
    const refresh = pause(REFRESH_DELAY).then(() => tryUpdate(env, signal));
    return result({ answers, problem: undefined }, refresh);
  }

  const damaged = existsSync(cachePath(env));
  const builtIn = (why: Coded) => ({
    problem: damaged ? followedBy(coded("answers-damaged"), why) : why,
  });
  if (offline) return result(builtIn(coded("answers-offline")));
  if (failure) return result(builtIn(coded("last-try-failed", { reason: failure })));

  const update = tryUpdate(env, signal);
  const outcome = await Promise.race([update, pause(wait, undefined, { ref: false })]);
  if (outcome) return result("answers" in outcome ? outcome : builtIn(outcome.problem));
  // The download goes on, so that a slow line still has the answers for its next game.
  const slow = coded("answers-late", { seconds: wait / 1000 });
  backOff(env, answersUrl(env), slow);
  return result(builtIn(slow), update);
}

function isFresh({ fetchedAt }: PastAnswers): boolean {
  const age = Date.now() - Date.parse(fetchedAt);
  return age >= 0 && age <= DAY;
}

async function tryUpdate(env: Environment, signal: AbortSignal): Promise<Outcome> {
  try {
    signal.throwIfAborted();
    const answers = await updatePastAnswers({ env, signal });
    return { answers, problem: answers.codedSaveError };
  } catch (error) {
    if (error instanceof WordsError) return { problem: error.coded };
    const text = error instanceof Error ? error.message : String(error);
    return { problem: coded("verbatim", { text }) };
  }
}

function noticeOf(outcome: Outcome): Coded {
  if (!("answers" in outcome)) return followedBy(coded("playing-built-in"), outcome.problem);
  const { words, fetchedAt } = outcome.answers;
  const days = Math.max(0, Math.floor((Date.now() - Date.parse(fetchedAt)) / DAY));
  return followedBy(coded("playing-past-answer", { count: words.length, days }), outcome.problem);
}
