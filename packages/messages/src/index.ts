export {
  describeAdvice,
  describeChoice,
  describeOptimum,
  describeProof,
  describePurpose,
} from "./advice.ts";
export { coded, describeError, inputError, listed } from "./coded.ts";
export { english, loadTranslator } from "./common.ts";
export { spellDay } from "./day.ts";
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
} from "./game-state.ts";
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
} from "./games.ts";
export {
  accountRows,
  describeAccount,
  describeBestOpener,
  describeChange,
  describeHabit,
  describeScope,
  describeVariant,
  type Grid,
  headlinesOf,
  openersGrid,
  trendGrid,
} from "./insights.ts";
export { shareOfPeriod } from "./league.ts";
export { markMeaning, markName, speakRow, speakShown } from "./marks.ts";
export { decimal, describeCountdown, ordinal, percent } from "./numbers.ts";
export { describeValue, optionWording } from "./options.ts";
export {
  describeFitting,
  describeOrigin,
  describePosition,
  describeTally,
  type Origin,
} from "./practice.ts";
export { describeWhy } from "./reasons.ts";
export {
  describeLeft,
  describeLesson,
  describeLuck,
  describeOwnGame,
  describeResult,
  describeReview,
  describeSplit,
  describeTurn,
  describeWord,
  shareOfReview,
} from "./review.ts";
export {
  describeBoard,
  describeKnowledge,
  describePlan,
  describeProbe,
  describeRole,
  describeSolution,
  describeWithheld,
} from "./solved.ts";
export { COPY_FROM_TIMES } from "./times.ts";
export type { Translator } from "./translator.ts";
