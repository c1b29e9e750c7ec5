export { FEWEST_GAMES, HABITS, type Habit } from "@wordie/core/coach";
export { typedInto } from "../table/draft.ts";
export { drillAgain } from "./again.ts";
export { CoachError, type Desk, type GradeCache } from "./desk.ts";
export type { Drill, Judged } from "./drill.ts";
export { canTryAgain } from "./exact.ts";
export { Gradebook } from "./gradebook.ts";
export {
  exampleIn,
  type Focus,
  inFocus,
  OPENERS_SHOWN,
  PERIODS_SHOWN,
  type Report,
  reportOf,
} from "./report.ts";
export { openRound, type Round, type Tally, tallyAt } from "./round.ts";
