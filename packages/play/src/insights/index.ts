export { canTryAgain } from "./games.ts";
export { Grades } from "./grades.ts";
export { CoachError, type GradeCache, type InsightsPlatform } from "./platform.ts";
export {
  exampleIn,
  type Focus,
  type InsightsReport,
  inFocus,
  OPENERS_SHOWN,
  PERIODS_SHOWN,
  reportOf,
} from "./report.ts";
