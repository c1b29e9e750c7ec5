import { WordieError } from "@wordie/core";
import {
  deadlineOf,
  effortWithin,
  type Guidance,
  gradeGame,
  guide,
  solveBoards,
  usualEffort,
} from "@wordie/core/coach/internal";
import type { Answers, Job, Obstacle, Reply } from "./jobs.ts";

type Answer = Answers[keyof Answers];

const OTHER_GUESSES = 4;
/** Each report is drawn by a screen that must stay free for typing. */
const REPORT_EVERY = 300;

function answer(job: Job, reply: (reply: Reply) => void, cancelled: () => boolean): Reply {
  const { question, lists, milliseconds } = job;
  let reported = 0;
  let isSettled = false;
  function report(answer: Answer, settled: boolean | undefined, done = 0): void {
    const isNews = settled && !isSettled;
    isSettled ||= settled === true;
    if (!isNews && Date.now() - reported < REPORT_EVERY) return;
    reported = Date.now();
    reply({ kind: "progress", answer, done });
  }
  if (question.kind === "solve") {
    const outOfTime =
      milliseconds === undefined ? undefined : deadlineOf({ milliseconds, cancelled });
    // A short job cannot be cancelled, and the player's next tap waits for it.
    const isFirstLook = outOfTime !== undefined && !job.long;
    const answer = solveBoards(question.puzzles, lists, {
      effort: usualEffort(isFirstLook ? outOfTime : cancelled),
      isFirstLook,
      others: question.puzzles.some(({ rows }) => rows.length > 0) ? OTHER_GUESSES : 0,
      outOfTime,
      onProgress: (solved, done) => report(solved, solved.counsel?.settled, done),
    });
    const { counsel } = answer;
    // Only a search has a plan, and only a search gains from more time.
    return { kind: "answer", answer, outOfTime: !!counsel?.advice.plan && !counsel.best?.proven };
  }
  const effort =
    milliseconds === undefined ? usualEffort(cancelled) : effortWithin({ milliseconds, cancelled });
  const onProgress = (guidance: Guidance) => report(guidance, guidance.counsel?.settled);
  const answer =
    question.kind === "advise"
      ? guide(question.view, lists, { effort, onProgress })
      : gradeGame(question.game, lists, { effort, anyWord: question.anyWord });
  return { kind: "answer", answer, outOfTime: false };
}

/** What stood in the way of a search, unless it was a bug. */
export function obstacleIn(error: unknown): Obstacle | undefined {
  if (error instanceof WordieError) {
    const { name, code, message, coded } = error;
    return { name, code, message, coded };
  }
  if (!("WebAssembly" in globalThis) || (error instanceof Error && error.name === "CompileError")) {
    return "noWebAssembly";
  }
  return error instanceof RangeError && /memory/i.test(error.message) ? "noMemory" : undefined;
}

/** Does a job, on the coach's own thread. */
export function think(job: Job, reply: (reply: Reply) => void, cancelled = () => false): void {
  try {
    reply(answer(job, reply, cancelled));
  } catch (error) {
    const obstacle = obstacleIn(error);
    if (!obstacle) throw error;
    reply({ kind: "failure", obstacle });
  }
}
