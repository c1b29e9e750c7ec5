import type { Choice } from "@wordie/core/coach";
import { type Bench, type Checkpoint, choiceOf, Survey } from "@wordie/core/coach/workbench";
import { type Crew, withCrew } from "./crew.ts";
import { paceKeeper } from "./pace.ts";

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

export interface RankingOptions extends Crew {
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
  { position, field }: Bench,
  options: RankingOptions,
): Promise<Ranking> {
  const { top, threads, signal, likelyOnly, checkpoints, onProgress } = options;
  const survey = new Survey(position, top);
  const isResumed = survey.resume(checkpoints?.get(survey.key));
  const timeLeft = paceKeeper();
  const last = { reported: 0, kept: performance.now() };

  function standing(): Ranking {
    const { plans, proven, settled: done, guesses: all } = survey;
    const proof =
      all === undefined
        ? undefined
        : { done, all, millisecondsLeft: timeLeft(performance.now(), done, all) };
    return { leaders: plans.map((plan) => choiceOf(plan, field)), proven, proof };
  }

  function tell(): void {
    const now = performance.now();
    if (now - last.kept >= KEEP_EVERY) {
      last.kept = now;
      checkpoints?.set(survey.key, survey.checkpoint);
    }
    // Before the proof, results are few and each may be the last for a long time.
    if (survey.isRefuting && now - last.reported < REPORT_EVERY) return;
    last.reported = now;
    onProgress?.(standing());
  }

  if (isResumed) onProgress?.(standing());
  await withCrew(position, threads, signal, async (run) => {
    const running = new Set<Promise<void>>();
    while (!survey.proven && !signal.aborted) {
      while (running.size < threads.count) {
        const task = survey.next();
        if (!task) break;
        if (likelyOnly && survey.isRefuting) return;
        const done = run(task).then((finding) => {
          running.delete(done);
          if (finding) survey.take(task, finding);
        });
        running.add(done);
      }
      await Promise.race(running);
      tell();
    }
  });
  checkpoints?.set(survey.key, survey.proven ? undefined : survey.checkpoint);
  return standing();
}
