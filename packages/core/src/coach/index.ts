export type { Advice, AdviseOptions } from "./advice.ts";
export type { Budget } from "./budget.ts";
export { advise, type Review } from "./coach.ts";
export type { Compared, ReviewedTurn } from "./grade.ts";
export { type Lists, listsForGame, listsForLength } from "./lists.ts";
export type { PlayedGame, Puzzle } from "./puzzle.ts";
export { readPlayedGame, readPuzzle, review } from "./released.ts";
export { type Choice, type Solution, type SolveOptions, solve } from "./solve.ts";
