/** Ranking the openers, and comparing one with the leaders. */
import {
  byOutlook,
  type Checkpoint,
  type Choice,
  choiceOf,
  RankingScheduler,
  type SearchSpace,
} from "@wordie/core/coach";
import {
  outlookIn,
  type SearchWorkers,
  type Valued,
  withSearchWorkers,
} from "./evaluate-opener.ts";

/** Too few results, or too short a time, would give a wild figure. */
const LEAST = { done: 100, milliseconds: 2000 };

/** Estimates the time left from the rate so far. Searches speed up as they learn, so the first third is forgotten. */
function timeEstimator(): (now: number, done: number, all: number) => number | undefined {
  const marks: { now: number; done: number }[] = [];
  return (now, done, all) => {
    marks.push({ now, done });
    const from = marks[Math.floor(marks.length / 3)] ?? { now, done };
    const [took, did] = [now - from.now, done - from.done];
    return did < LEAST.done || took < LEAST.milliseconds ? undefined : ((all - done) * took) / did;
  };
}

export interface Ranking {
  /** Best first. One is `proven` when its own figures cannot be bettered. */
  leaders: Choice[];
  /** Whether no other guess belongs among them. */
  proven: boolean;
  /** Set once the likely guesses are valued, and all the others are being ruled out. */
  proof?: { done: number; all: number; millisecondsLeft: number | undefined } | undefined;
}

/** Somewhere to keep an unfinished ranking, by a key that names its question. */
export interface Checkpoints {
  get(key: string): unknown;
  /** Given nothing once the ranking is proven. */
  set(key: string, checkpoint: Checkpoint | undefined): void;
}

export interface RankingOptions extends SearchWorkers {
  top: number;
  /** Stops short of ruling out the unlikely guesses, which is most of the work. */
  likelyOnly?: boolean | undefined;
  checkpoints?: Checkpoints | undefined;
  onProgress?(ranking: Ranking): void;
}

export const USUAL_TOP = 10;
const REPORT_EVERY = 250;
const KEEP_EVERY = 10_000;

/** The best guesses for a board. What is proven is the same on any number of threads. */
export async function rankGuesses(
  { position, candidates }: SearchSpace,
  options: RankingOptions,
): Promise<Ranking> {
  const { top, threads, signal, likelyOnly, checkpoints, onProgress } = options;
  const scheduler = new RankingScheduler(position, top);
  const isResumed = scheduler.resume(checkpoints?.get(scheduler.key));
  const timeLeft = timeEstimator();
  const last = { reported: 0, kept: performance.now() };

  function soFar(): Ranking {
    const { plans, proven, settled: done, guesses: all } = scheduler;
    const proof =
      all === undefined
        ? undefined
        : { done, all, millisecondsLeft: timeLeft(performance.now(), done, all) };
    return { leaders: plans.map((plan) => choiceOf(plan, candidates)), proven, proof };
  }

  function tell(): void {
    const now = performance.now();
    if (now - last.kept >= KEEP_EVERY) {
      last.kept = now;
      checkpoints?.set(scheduler.key, scheduler.checkpoint);
    }
    // Before the proof, results are few and each may be the last for a long time.
    if (scheduler.isRefuting && now - last.reported < REPORT_EVERY) return;
    last.reported = now;
    onProgress?.(soFar());
  }

  if (isResumed) onProgress?.(soFar());
  await withSearchWorkers(position, options, async (run) => {
    const running = new Set<Promise<void>>();
    while (!scheduler.proven && !signal.aborted) {
      while (running.size < threads) {
        const task = scheduler.next();
        if (!task) break;
        if (likelyOnly && scheduler.isRefuting) return;
        const done = run(task).then((result) => {
          running.delete(done);
          if (result) scheduler.take(task, result);
        });
        running.add(done);
      }
      await Promise.race(running);
      tell();
    }
  });
  checkpoints?.set(scheduler.key, scheduler.proven ? undefined : scheduler.checkpoint);
  return soFar();
}

/** How an opening compares with the leaders. */
export interface OpenerComparison {
  best: Choice;
  /** The guesses that it costs on average, and the chance of winning that it gives up. */
  behind: { guesses: number; chance: number };
  /** From 1. An estimate outside the leaders or beside unproven figures; it may not be known yet. */
  place: { number: number; estimated: boolean } | undefined;
}

export function compareOpener(
  { strategy, estimate }: Valued,
  { leaders }: Ranking,
  space: SearchSpace,
): OpenerComparison | undefined {
  const others = leaders.filter(({ guess }) => guess !== strategy.guess);
  const listed = leaders.findIndex(({ guess }) => guess === strategy.guess);
  const averageOf = (choice: Choice) => outlookIn(choice, space).expected ?? Infinity;
  // A rough plan may lose a word that a better one would win, which is no reason to overtake it.
  const isAhead = (other: Choice) =>
    byOutlook(other, strategy) <= 0 || (!other.proven && averageOf(other) < averageOf(strategy));
  const ahead = listed >= 0 ? listed : others.filter(isAhead).length;
  if (!leaders[0]) return undefined;
  const best = ahead === 0 ? strategy : leaders[0];
  const [theirs, ours] = [outlookIn(best, space), outlookIn(strategy, space)];
  const behind = {
    guesses: (ours.expected ?? 0) - (theirs.expected ?? 0),
    chance: theirs.chance - ours.chance,
  };
  if (ahead < leaders.length) {
    const estimated = !strategy.proven || leaders.some(({ proven }) => !proven);
    return { best, behind, place: { number: ahead + 1, estimated } };
  }
  const rough = estimate && Math.min(estimate.of, Number(estimate.place.toPrecision(2)));
  return {
    best,
    behind,
    place: rough ? { number: Math.max(rough, ahead + 1), estimated: true } : undefined,
  };
}
