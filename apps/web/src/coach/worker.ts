import { WordieError } from "@wordie/core";
import { advise, type ReviewedTurn, review, solve } from "@wordie/core/coach";
import type { Answers, Job, Reply } from "./messages.ts";

type Answer = Answers[keyof Answers];

const OTHER_GUESSES = 4;
/** Each report is drawn by the page, which must stay free for typing. */
const REPORT_EVERY = 300;

function reply(message: Reply<Answer>): void {
  postMessage(message);
}

/** Hangman and several boards are only ever estimated, however long the coach thinks. */
function couldBeProved({ proven, chance, expected }: ReviewedTurn): boolean {
  return !proven && chance !== null && expected !== null;
}

function think({ question, lists, milliseconds }: Job): Reply<Answer> {
  const deadline = Date.now() + milliseconds;
  const late = () => Date.now() >= deadline;
  const answered = (answer: Answer) => ({ kind: "answer", answer, outOfTime: late() }) as const;
  if (question.kind === "review") {
    const answer = review(question.game, lists, { milliseconds });
    return { kind: "answer", answer, outOfTime: answer.turns.slice(1).some(couldBeProved) };
  }
  let reported = 0;
  const onProgress = (answer: Answer, done = 0) => {
    if (Date.now() - reported < REPORT_EVERY && done < 1) return;
    reported = Date.now();
    reply({ kind: "progress", answer, done });
  };
  const options = { milliseconds, cancelled: late, onProgress };
  return question.kind === "advise"
    ? answered(advise(question.view, lists, options))
    : answered(solve(question.puzzle, lists, { ...options, others: OTHER_GUESSES }));
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  try {
    reply(think(data));
  } catch (error) {
    if (!(error instanceof WordieError)) throw error;
    reply({ kind: "failure", message: error.message });
  }
});
