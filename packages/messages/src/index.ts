export * from "../generated/index.js";
export { describeAdvice, describeChoice, describeProof, describeSolution } from "./advice.ts";
export { describe, describeError, listed } from "./coded.ts";
export {
  describeEnd,
  describeReply,
  describeRules,
  describeSource,
  describeTurns,
  goalOf,
  instructionsFor,
  nameOfGame,
  shareOf,
  speakGuess,
  speakKnowledge,
  titleOf,
} from "./games.ts";
export { markMeaning, markName, speakRow, speakShown } from "./marks.ts";
export { describeCountdown, ordinal, percent } from "./numbers.ts";
export { describeValue, optionWording } from "./options.ts";
export { describeLuck, describeReview, describeTurn } from "./review.ts";
