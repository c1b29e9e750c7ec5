import type { View } from "@wordie/core";
import type { Advice, Analysis, Lists, PlayedGame, Puzzle, Review } from "@wordie/core/coach";
import type { SearchFailure } from "@wordie/messages";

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
