export * from "../generated/common/areas.js";
export { decimal, describeCountdown, ordinal, percent, spellDay } from "./formats.ts";
export { captionOf } from "./game/caption.ts";
export {
  describeEnd,
  describeReply,
  describeRules,
  describeTurns,
  goalOf,
  instructionsFor,
  nameOfGame,
  scoreOf,
  shareOf,
  speakGuess,
  speakKnowledge,
  titleOf,
} from "./game/game.ts";
export { markMeaning, markName, speakRow, speakShown } from "./game/marks.ts";
export {
  codedFailure,
  describeHint,
  describeNote,
  describeNotice,
  describeRace,
  describeRefusal,
  describeSearchFailure,
  type GameNote,
  type GameNotice,
  type Hint,
  type MoveRefusal,
  nameOfRival,
  type Race,
  type RaceTurn,
  type SearchFailure,
  shareOfRace,
  speakRace,
} from "./game/state.ts";
export {
  describeAdvice,
  describeBestGuess,
  describeChoice,
  describeNudge,
  describeOptimum,
  describeProof,
  describePurpose,
  describeTip,
  labelOf,
} from "./hints.ts";
export {
  accountRows,
  describeAccount,
  describeBestOpener,
  describeChange,
  describeHabit,
  describeScope,
  describeVariant,
  headlinesOf,
  type InsightsTable,
  openersTable,
  trendTable,
} from "./insights.ts";
export { gradesOfPlayer, headingOfPeriod, shareOfPeriod } from "./league.ts";
export {
  describeFitting,
  describeOrigin,
  describePosition,
  describeTally,
  type Origin,
} from "./practice.ts";
export { describeWhy, describeWord } from "./reasons.ts";
export { COPY_FROM_TIMES } from "./results.ts";
export {
  describeLeft,
  describeLesson,
  describeLuck,
  describeOwnGame,
  describeResult,
  describeReview,
  describeSplit,
  describeTurn,
  shareOfReview,
  tilesOf,
} from "./review.ts";
export { describeValue, optionWording } from "./settings.ts";
export {
  describeBoard,
  describeKnowledge,
  describePlan,
  describeProbe,
  describeRole,
  describeSolution,
  describeUnplanned,
  describeWithheld,
} from "./solve.ts";
export type { Translator } from "./translator.ts";
export {
  coded,
  describeError,
  describeProblems,
  english,
  inputError,
  listed,
  loadTranslator,
} from "./translator.ts";
