import type { Advice, Lists, Solution } from "@wordie/core/coach";
import { describeError, tableText } from "@wordie/messages";
import type { Answers, Coach, Obstacle, Question, Reply } from "./jobs.ts";

type Kind = Question["kind"];

export interface Thought<Answer> {
  answer: Answer;
  /** Whether a better answer may follow. */
  thinking: boolean;
  /** A rough share of the search that is done, from 0 to 1. */
  done: number;
}

export interface Request<Asked extends Kind> {
  question: Question & { kind: Asked };
  lists: Lists | Promise<Lists>;
  /** Milliseconds for the first look, and for a second if that ran out of time. */
  time: { first: number; second?: number };
}

export interface Listener<Answer> {
  onThought(thought: Thought<Answer>): void;
  onFailure(message: string): void;
}

/** A player who is still tapping colours cancels within this, and no long search is begun. */
const PAUSE = 400;

/** The second look starts afresh, so its early answers may be worse than the first's. */
const IS_WORSE: { [Asked in Kind]: (next: Answers[Asked], shown: Answers[Asked]) => boolean } = {
  advise(next: Advice, shown: Advice) {
    const lead =
      (shown.chance ?? 0) - (next.chance ?? 0) || (next.expected ?? 0) - (shown.expected ?? 0);
    return !next.proven && lead >= 0;
  },
  solve(next: Solution, shown: Solution) {
    const lead =
      shown.wins - next.wins ||
      next.total - shown.total ||
      Number(shown.proven) - Number(next.proven) ||
      shown.others.length - next.others.length;
    return lead > 0;
  },
  review: () => false,
};

export function describeObstacle(obstacle: Obstacle): string {
  return typeof obstacle === "string" ? tableText[obstacle]() : describeError(obstacle);
}

/** Puts a question to the coach: an answer at once, then better ones. None follows the cancel. */
export function ask<Asked extends Kind>(
  coach: Coach,
  { question, lists, time }: Request<Asked>,
  { onThought, onFailure }: Listener<Answers[Asked]>,
): () => void {
  const cancel = new AbortController();
  const { signal } = cancel;
  const isWorse: (typeof IS_WORSE)[Asked] = IS_WORSE[question.kind as Asked];
  let shown: Answers[Asked] | undefined;
  let second = time.second;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function hear(heard: Reply): void {
    const reply = heard as Reply<Answers[Asked]>;
    if (signal.aborted) return;
    if (reply.kind === "failure") {
      fail(describeObstacle(reply.obstacle));
      return;
    }
    if (reply.kind === "answer" && !reply.outOfTime) second = 0;
    if (!shown || !isWorse(reply.answer, shown)) shown = reply.answer;
    const progress = reply.kind === "progress";
    onThought({ answer: shown, thinking: progress || !!second, done: progress ? reply.done : 0 });
  }

  function fail(message: string): void {
    second = 0;
    if (signal.aborted) return;
    if (shown) onThought({ answer: shown, thinking: false, done: 0 });
    else onFailure(message);
  }

  async function look(milliseconds: number, long: boolean): Promise<void> {
    try {
      await coach.run({ question, lists: await lists, milliseconds, long }, hear, signal);
    } catch {
      fail(tableText.coachNotLoaded());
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
