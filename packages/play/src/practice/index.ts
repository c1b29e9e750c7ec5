export type { Drill, Judged } from "./drill.ts";
export { drillAgain } from "./drill.ts";
export { openRound, type PracticeRound, type PracticeTally, tallyAt } from "./round.ts";
