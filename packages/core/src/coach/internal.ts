/** For the other packages of this repository. It is not published, so it is free to change. */
export type { Group } from "../games/words/split.ts";
export type { Guidance } from "./advice.ts";
export { deadlineOf, type Effort, effortWithin, usualEffort } from "./budget.ts";
export { type Graded, gradeGame, guide } from "./coach.ts";
export type { Counsel, Suggestion } from "./counsel.ts";
export type { GradedTurn } from "./grade.ts";
export { type OddsName, oddsFor } from "./lists.ts";
export { fitModel } from "./odds/fit.ts";
export { type Knowledge, loadTiers, withWordleOdds } from "./odds/wordle.ts";
export { type OwnWords, withOwnWords } from "./own-lists.ts";
export { puzzlesFrom } from "./puzzle.ts";
export type { Reason } from "./reason.ts";
export { reviewOf } from "./released.ts";
export { readReviewCode, writeReviewCode } from "./review-code.ts";
export { type Solved, type SolvedBoard, solutionOf, solveBoards } from "./solve.ts";
export type { Proof } from "./study.ts";
