import { existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { printable } from "../error.ts";
import { backOff, recentFailure } from "./back-off.ts";
import { cachePath, type PastAnswers, readCache } from "./cache.ts";
import { answersUrl, type Environment, isOffline } from "./environment.ts";
import { type UpdateOptions, updatePastAnswers } from "./update.ts";

export interface GameAnswers {
  /** The past answers, or nothing when the game should deal a built-in word. */
  readonly words: readonly string[] | undefined;
  /** One line for the player: which list is in play and, if something failed, what. */
  readonly notice: string;
  /** Settles, and never rejects, when no download is running in the background any more. */
  readonly refreshed: Promise<void>;
  /** Ends that download. Call it when the player quits, or the process stays for up to 15 s. */
  stop(): void;
}

interface GameOptions extends Pick<UpdateOptions, "offline" | "signal" | "env"> {
  /** Milliseconds to wait for the page when there is no cache: 3,000 unless given. */
  readonly wait?: number | undefined;
}

type Outcome = { answers: PastAnswers; problem: string | undefined } | { problem: string };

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
    notice: noticeOf(outcome),
    refreshed: Promise.resolve(refresh).then(() => {}),
    stop: () => quit.abort(),
  });

  const offline = options.offline || isOffline(env);
  const failure = offline ? undefined : recentFailure(env, answersUrl(env));
  const answers = readCache(env)?.answers;
  if (answers) {
    if (offline || isFresh(answers)) return result({ answers, problem: undefined });
    if (failure) return result({ answers, problem: `The last refresh failed: ${failure}` });
    const refresh = pause(REFRESH_DELAY).then(() => tryUpdate(env, signal));
    return result({ answers, problem: undefined }, refresh);
  }

  const damaged = existsSync(cachePath(env));
  const builtIn = (why: string) => ({
    problem: damaged ? `The saved past answers are damaged. ${why}` : why,
  });
  if (offline) return result(builtIn("Offline, with no past answers to use."));
  if (failure) return result(builtIn(`The last try for past answers failed: ${failure}`));

  const update = tryUpdate(env, signal);
  const outcome = await Promise.race([update, pause(wait, undefined, { ref: false })]);
  if (outcome) return result("answers" in outcome ? outcome : builtIn(outcome.problem));
  // The download goes on, so that a slow line still has the answers for its next game.
  const slow = `The past answers did not arrive within ${wait / 1000} s.`;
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
    return { answers, problem: answers.saveError };
  } catch (error) {
    return { problem: printable(error instanceof Error ? error.message : String(error)) };
  }
}

function noticeOf(outcome: Outcome): string {
  if (!("answers" in outcome)) return `Playing a built-in word. ${outcome.problem}`;
  const { words, fetchedAt } = outcome.answers;
  const days = Math.max(0, Math.floor((Date.now() - Date.parse(fetchedAt)) / DAY));
  const age = days === 0 ? "" : `, fetched ${days} ${days === 1 ? "day" : "days"} ago`;
  const playing = `Playing one of ${words.length} past Wordle answers${age}.`;
  return outcome.problem ? `${playing} ${outcome.problem}` : playing;
}
