/** What the coach's workers do. The apps import it only there, as it loads the solver. */
import { WordieError } from "@wordie/core";
import {
  type Advice,
  advise,
  createTaskRunner,
  type Lists,
  type Position,
  review,
  type SearchTask,
  solve,
  type TaskResult,
} from "@wordie/core/coach";
import type { SearchFailure } from "@wordie/messages";
import type { TaskControl } from "../workers/pool.ts";
import type { Answers, Job, Reply } from "./coach.ts";

type Answer = Answers[keyof Answers];

const OTHER_GUESSES = 4;
/** Each report is drawn by a screen that must stay free for typing. */
const REPORT_EVERY = 300;

function answer(job: Job, reply: (reply: Reply) => void, cancelled: () => boolean): Reply {
  const { question, lists, milliseconds } = job;
  let reported = 0;
  let isSettled = false;
  function report(answer: Answer, settled: boolean | undefined, done = 0): void {
    const justSettled = settled && !isSettled;
    isSettled ||= settled === true;
    if (!justSettled && Date.now() - reported < REPORT_EVERY) return;
    reported = Date.now();
    reply({ kind: "progress", answer, done });
  }
  if (question.kind === "solve") {
    const answer = solve(question.puzzles, lists, {
      cancelled,
      dictionaryMilliseconds: milliseconds,
      // A short job cannot be cancelled, and the player's next tap waits for it.
      isFirstLook: milliseconds !== undefined && !job.long,
      others: question.puzzles.some(({ rows }) => rows.length > 0) ? OTHER_GUESSES : 0,
      onProgress: (solved, done) => report(solved, solved.recommendation?.settled, done),
    });
    const { recommendation } = answer;
    // Only a search has a plan, and only a search gains from more time.
    return {
      kind: "answer",
      answer,
      outOfTime: !!recommendation?.advice.plan && !recommendation.best?.proven,
    };
  }
  const budget = { milliseconds, cancelled };
  const onProgress = (advice: Advice) => report(advice, advice.recommendation?.settled);
  const answer =
    question.kind === "advise"
      ? advise(question.view, lists, { ...budget, onProgress })
      : review(question.game, lists, { ...budget, anyWord: question.anyWord ?? false });
  return { kind: "answer", answer, outOfTime: false };
}

/** What stood in the way of a search. A bug is thrown on. */
export function failureIn(error: unknown): SearchFailure {
  if (error instanceof WordieError) {
    const { name, code, message, coded } = error;
    return { name, code, message, coded };
  }
  if (!("WebAssembly" in globalThis) || (error instanceof Error && error.name === "CompileError")) {
    return "noWebAssembly";
  }
  if (error instanceof RangeError && /memory/i.test(error.message)) return "noMemory";
  throw error;
}

/** Does a job, on the coach's own thread. */
export function think(job: Job, reply: (reply: Reply) => void, cancelled = () => false): void {
  try {
    reply(answer(job, reply, cancelled));
  } catch (error) {
    reply({ kind: "failure", failure: failureIn(error) });
  }
}

/** A runner keeps what it learns of a position from one task to the next. */
const runners = new WeakMap<Position, ReturnType<typeof createTaskRunner>>();

export const coachTasks = {
  job(lists: Lists, job: Omit<Job, "lists">, { report, cancelled }: TaskControl<Reply>): void {
    think({ ...job, lists }, report, cancelled);
  },

  search(
    position: Position,
    task: SearchTask,
  ): { result: TaskResult } | { failure: SearchFailure } {
    const runner = runners.get(position) ?? createTaskRunner(position);
    runners.set(position, runner);
    try {
      return { result: runner(task) };
    } catch (error) {
      return { failure: failureIn(error) };
    }
  },
};
