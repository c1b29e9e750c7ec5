import type { View } from "@wordie/core";
import type { Advice, Lists, PlayedGame, Puzzle, Review, Solution } from "@wordie/core/coach";

export type Question =
  | { kind: "advise"; view: View }
  | { kind: "solve"; puzzle: Puzzle }
  | { kind: "review"; game: PlayedGame };

export interface Answers {
  advise: Advice;
  solve: Solution;
  review: Review;
}

export interface Job {
  question: Question;
  lists: Lists;
  milliseconds: number;
}

/** A job gets any number of `progress` replies, then one of the others. */
export type Reply<Answer> =
  | { kind: "progress"; answer: Answer; done: number }
  | { kind: "answer"; answer: Answer; outOfTime: boolean }
  | { kind: "failure"; message: string };
