import type { Lists } from "@wordie/core/coach";
import type { SearchFailure } from "@wordie/messages";
import type { Answers, Coach, Question, Reply } from "./jobs.ts";

type Kind = Question["kind"];

export interface CoachUpdate<Answer> {
  answer: Answer;
  /** Whether a better answer may follow. */
  thinking: boolean;
  /** A rough share of the search that is done, from 0 to 1. */
  done: number;
}

export interface Request<Asked extends Kind> {
  question: Question & { kind: Asked };
  lists: Lists | Promise<Lists>;
  /** A job's `milliseconds` for the first look, and for a second if that ran out of time. */
  time?: { first?: number | undefined; second?: number | undefined } | undefined;
}

export interface Listener<Answer> {
  onUpdate(update: CoachUpdate<Answer>): void;
  onFailure(failure: SearchFailure): void;
}

/** A player who is still tapping colours cancels within this, and no long search is begun. */
const PAUSE = 400;

/** Whether an answer has its final advice, and all that goes beside it. */
function isWhole(answer: Answers[Kind]): boolean {
  return (
    !("recommendation" in answer) ||
    (answer.recommendation?.settled === true && !!answer.recommendation.best)
  );
}

/** Puts a question to the coach: an answer at once, then better ones. None follows the cancel. */
export function ask<Asked extends Kind>(
  coach: Coach,
  { question, lists, time = {} }: Request<Asked>,
  { onUpdate, onFailure }: Listener<Answers[Asked]>,
): () => void {
  const cancel = new AbortController();
  const { signal } = cancel;
  let isSecondLook = false;
  let shown: Answers[Asked] | undefined;
  let second = time.second;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function hear(heard: Reply): void {
    const reply = heard as Reply<Answers[Asked]>;
    if (signal.aborted) return;
    if (reply.kind === "failure") {
      fail(reply.failure);
      return;
    }
    if (reply.kind === "answer" && !reply.outOfTime) second = 0;
    // The second look starts afresh, so its only news is what the first had no time for, and its end.
    const isNews = reply.kind === "answer" || (shown && !isWhole(shown) && isWhole(reply.answer));
    if (!shown || !isSecondLook || isNews) shown = reply.answer;
    const progress = reply.kind === "progress";
    onUpdate({ answer: shown, thinking: progress || !!second, done: progress ? reply.done : 0 });
  }

  function fail(failure: SearchFailure): void {
    second = 0;
    if (signal.aborted) return;
    if (shown) onUpdate({ answer: shown, thinking: false, done: 0 });
    else onFailure(failure);
  }

  async function look(milliseconds: number | undefined, long: boolean): Promise<void> {
    isSecondLook = long;
    try {
      await coach.run({ question, lists: await lists, milliseconds, long }, hear, signal);
    } catch {
      fail("coachNotLoaded");
    }
  }

  void look(time.first, false).then(() => {
    const milliseconds = second;
    second = 0;
    if (milliseconds && !signal.aborted) pause = setTimeout(() => look(milliseconds, true), PAUSE);
  });
  return () => {
    cancel.abort();
    clearTimeout(pause);
  };
}
