/** Asking the coach, which runs on a pool of workers. */
import type { Game, Shelf, View } from "@wordie/core";
import type { Advice, Analysis, Lists, PlayedGame, Puzzle, Review } from "@wordie/core/coach";
import type { SearchFailure } from "@wordie/messages";
import type { WorkerPool } from "../workers/pool.ts";
import type { coachTasks } from "./tasks.ts";

export type Question =
  | { kind: "advise"; view: View }
  /** A puzzle for each board. */
  | { kind: "solve"; puzzles: Puzzle[] }
  /** `anyWord` adds the figures that programs are given, from the whole dictionary. */
  | { kind: "review"; game: PlayedGame; anyWord?: boolean | undefined };

export interface Answers {
  advise: Advice;
  solve: Analysis;
  review: Review;
}

export interface Job {
  question: Question;
  lists: Lists;
  /**
   * For `solve`, how long to search the whole dictionary once the advice is known. For the others,
   * a time in place of the usual work, which alone gives the same answer on every device.
   */
  milliseconds?: number | undefined;
  /** Set on a second look, which may be cancelled at any moment and must hold up no other job. */
  long?: boolean;
}

/** A job gets any number of `progress` replies, then one of the others. */
export type Reply<Answer = Answers[keyof Answers]> =
  | { kind: "progress"; answer: Answer; done: number }
  | { kind: "answer"; answer: Answer; outOfTime: boolean }
  | { kind: "failure"; failure: SearchFailure };

/** The coach, off the thread that draws. `coachOn` makes one from a pool of workers. */
export interface Coach {
  /**
   * Settles after the job's last reply, and rejects if the thread breaks. Once `signal` aborts it
   * ends as soon as it can, with or without a last reply.
   */
  run(job: Job, hear: (reply: Reply) => void, signal: AbortSignal): Promise<void>;
}

export async function loadListsFor(game: Game, shelf: Shelf): Promise<Lists> {
  return (await import("./game-lists.ts")).listsForGame(game, shelf);
}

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
    // The second look starts afresh, so all that it adds is what the first had no time for, and its end.
    const isBetter = reply.kind === "answer" || (shown && !isWhole(shown) && isWhole(reply.answer));
    if (!shown || !isSecondLook || isBetter) shown = reply.answer;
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

export type CoachPool = WorkerPool<typeof coachTasks>;

export function coachOn(pool: CoachPool): Coach {
  return {
    run({ lists, ...job }, hear, signal) {
      const request = { data: lists, input: job, onProgress: hear };
      return job.long
        ? pool.withOwnWorkers(signal, (run) => run("job", request))
        : pool.run("job", request, signal);
    },
  };
}
