/** Insights and drills, for the other packages of this repository. It is not published. */
export { COACH_EDITION } from "../../generated/edition.js";
export { GOOD_GRADE } from "../coach/grade.ts";
export { hash } from "../hash.ts";
export { HABITS, type Habit } from "./habit.ts";
export {
  type Account,
  type CostlyHabit,
  FEWEST_GAMES,
  type Insights,
  insightsOf,
} from "./insights.ts";
export { gameAt, nameOf, type Position, playAt, wordsAt } from "./position.ts";
export { groupsOf } from "./sample.ts";
export { scheduleOf, type Try, tryOf } from "./schedule.ts";
export { isGraded, type Outing, parOf, type Scorecard, scorecardOf } from "./scorecard.ts";
export { isSprung, trapsFor } from "./themes.ts";
export type { Trend } from "./trend.ts";
export { positionBefore, worstTurns } from "./worst.ts";
