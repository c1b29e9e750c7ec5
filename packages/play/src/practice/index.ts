export { HABITS, type Habit } from "@wordie/core/coach";
export { canTryAgain } from "../insights/exact.ts";
export { typedInto } from "../table/draft.ts";
export { drillAgain } from "./again.ts";
export type { Drill, Judged } from "./drill.ts";
export { openRound, type PracticeRound, type PracticeTally, tallyAt } from "./round.ts";
