export { type Advice, type AdviseOptions, advise } from "./advise.ts";
export type { Budget } from "./budget.ts";
export type { Compared, ReviewedTurn } from "./grade.ts";
export { type Lists, listsForGame, listsForLength } from "./lists.ts";
export { type PlayedGame, type Puzzle, readPlayedGame, readPuzzle } from "./puzzle.ts";
export { type Review, review } from "./review.ts";
export { type Choice, type Solution, type SolveOptions, solve } from "./solve.ts";
