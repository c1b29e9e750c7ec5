import { WordieError } from "@wordie/core";
import { advise, solve } from "@wordie/core/coach";
import { type GradedTurn, gradeGame } from "@wordie/core/coach/internal";
import type { Answers, Job, Obstacle, Reply } from "./jobs.ts";

type Answer = Answers[keyof Answers];

const OTHER_GUESSES = 4;
/** Each report is drawn by a screen that must stay free for typing. */
const REPORT_EVERY = 300;

/** Hangman and several boards are only ever estimated, however long the coach thinks. */
function couldBeProved({ proven, chance, expected }: GradedTurn): boolean {
  return !proven && chance !== null && expected !== null;
}

function answer(job: Job, reply: (reply: Reply) => void, cancelled: () => boolean): Reply {
  const { question, lists, milliseconds } = job;
  const deadline = Date.now() + milliseconds;
  const late = () => Date.now() >= deadline;
  if (question.kind === "review") {
    const answer = gradeGame(question.game, lists, { milliseconds, cancelled });
    return { kind: "answer", answer, outOfTime: answer.turns.slice(1).some(couldBeProved) };
  }
  let reported = 0;
  const onProgress = (answer: Answer, done = 0) => {
    if (Date.now() - reported < REPORT_EVERY && done < 1) return;
    reported = Date.now();
    reply({ kind: "progress", answer, done });
  };
  const options = { milliseconds, cancelled: () => late() || cancelled(), onProgress };
  const answer =
    question.kind === "advise"
      ? advise(question.view, lists, options)
      : solve(question.puzzle, lists, { ...options, others: OTHER_GUESSES });
  return { kind: "answer", answer, outOfTime: late() };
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
