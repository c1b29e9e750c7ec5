import type { View } from "@wordie/core";
import type { Advice, Lists, PlayedGame, Puzzle, Solution } from "@wordie/core/coach";
import type { Graded } from "@wordie/core/coach/internal";

export type Question =
  | { kind: "advise"; view: View }
  | { kind: "solve"; puzzle: Puzzle }
  | { kind: "review"; game: PlayedGame };

export interface Answers {
  advise: Advice;
  solve: Solution;
  review: Graded;
}

export interface Job {
  question: Question;
  lists: Lists;
  milliseconds: number;
  /** Set on a second look, which may be cancelled at any moment and must hold up no other job. */
  long?: boolean;
}

/** Why the coach cannot answer: one of core's errors as plain data, or something that it lacks. */
export type Obstacle =
  { name: string; code: string; message: string; coded?: unknown } | "noWebAssembly" | "noMemory";

/** A job gets any number of `progress` replies, then one of the others. */
export type Reply<Answer = Answers[keyof Answers]> =
  | { kind: "progress"; answer: Answer; done: number }
  | { kind: "answer"; answer: Answer; outOfTime: boolean }
  | { kind: "failure"; obstacle: Obstacle };

/** An app's way to a thread that calls `think`, from `@wordie/play/thinking`. */
export interface Coach {
  /**
   * Settles after the job's last reply, and rejects if the thread breaks. Once `signal` aborts it
   * ends as soon as it can, with or without a last reply.
   */
  run(job: Job, hear: (reply: Reply) => void, signal: AbortSignal): Promise<void>;
}
