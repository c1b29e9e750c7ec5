export { HABITS, type Habit } from "@wordie/core/coach";
export { typedInto } from "../game/controller.ts";
export { canTryAgain } from "../insights/exact.ts";
export { drillAgain } from "./again.ts";
export type { Drill, Judged } from "./drill.ts";
export { openRound, type PracticeRound, type PracticeTally, tallyAt } from "./round.ts";
