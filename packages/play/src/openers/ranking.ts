import {
  type Checkpoint,
  type Choice,
  choiceOf,
  RankingScheduler,
  type SearchSpace,
} from "@wordie/core/coach";
import { paceKeeper } from "./pace.ts";
import { type SearchWorkers, withSearchWorkers } from "./search-workers.ts";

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
  const timeLeft = paceKeeper();
  const last = { reported: 0, kept: performance.now() };

  function standing(): Ranking {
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
    onProgress?.(standing());
  }

  if (isResumed) onProgress?.(standing());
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
  return standing();
}
