export type { Tree } from "../solver/workbench/tree.ts";
export type { Advice, AdviseOptions } from "./advice.ts";
export type { Budget } from "./budget.ts";
export type { Choice } from "./choice.ts";
export type { Review } from "./coach.ts";
export type { Compared, ReviewedTurn } from "./grade.ts";
export { type Lists, listsForGame, listsForLength } from "./lists.ts";
export type { PlayedGame, Puzzle } from "./puzzle.ts";
export {
  advise,
  readPlayedGame,
  readPuzzle,
  review,
  type SolveOptions,
  solve,
} from "./released.ts";
export type { Solution } from "./solve.ts";
