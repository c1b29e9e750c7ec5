export { COACH_EDITION } from "../../generated/edition.js";
export { readReviewCode, writeReviewCode } from "../deal/link-code.ts";
export type { PlayedGame } from "../rules/game.ts";
export type { Trap, Tree } from "../solver/full-plan.ts";
export type { Position } from "../solver/position.ts";
export { type Advice, type AdviseOptions, advise } from "./hints/advise.ts";
export { type Nudge, nudgeFor, type Tip, tipFor } from "./hints/nudge.ts";
export {
  type Account,
  type CostlyHabit,
  FEWEST_GAMES,
  type Insights,
  insightsOf,
  luckOf,
} from "./insights/insights.ts";
export {
  type FinishedGame,
  HABITS,
  type Habit,
  isGraded,
  parOf,
  type Scorecard,
  scorecardOf,
} from "./insights/scorecard.ts";
export type { Trend } from "./insights/trend.ts";
export { AnswerHistory, type Knowledge, type Morning } from "./odds/answer-history.ts";
export type { Checkpoint } from "./openers/scheduler.ts";
export { RankingScheduler } from "./openers/scheduler.ts";
export {
  readOpening,
  type SearchSpace,
  type Strategy,
  searchSpaceFor,
  strategyOf,
} from "./openers/search-space.ts";
export { createTaskRunner, type SearchTask, type TaskResult } from "./openers/tasks.ts";
export {
  type DrillPosition,
  gameAt,
  playAt,
  positionBefore,
  positionKey,
  scheduleOf,
  type Try,
  tryOf,
  wordsAt,
  worstTurns,
} from "./practice/drills.ts";
export { generateDrills, showsHabit } from "./practice/generate.ts";
export { type Group, shownChances } from "./puzzle/candidates.ts";
export {
  type Lists,
  listsForGame,
  listsForLength,
  type OddsName,
  type OwnWords,
  oddsFor,
  withAllWords,
  withOwnWords,
} from "./puzzle/lists.ts";
export { type Puzzle, puzzlesFrom, readPlayedGame, readPuzzle } from "./puzzle/puzzle.ts";
export { isSupported } from "./puzzle/supported-rules.ts";
export { type Compared, GOOD_GRADE, type ReviewedTurn } from "./review/grade.ts";
export type { Merit, Reason } from "./review/reasons.ts";
export { type Review, type ReviewOptions, review } from "./review/review.ts";
export type { Budget, Proof } from "./search/position-search.ts";
export type { Recommendation } from "./search/recommend.ts";
export {
  byOutlook,
  type Choice,
  choiceOf,
  isAdvisable,
  isOpening,
  type Outlook,
  type Suggestion,
  suggestionOf,
} from "./search/suggestion.ts";
export {
  type Analysis,
  type Solution,
  type SolvedBoard,
  type SolveOptions,
  solutionOf,
  solve,
} from "./solve/solve.ts";
