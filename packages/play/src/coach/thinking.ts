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
    const outOfTime = deadlineOf({ milliseconds: milliseconds ?? 0, cancelled });
    const answer = solveBoards(question.puzzles, lists, {
      effort: usualEffort(cancelled),
      others: OTHER_GUESSES,
      outOfTime,
      onProgress: (solved, done) => report(solved, solved.counsel?.settled, done),
    });
    return { kind: "answer", answer, outOfTime: answer.counsel?.best?.proven === false };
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
