/** Sentences that both apps use. Not in the published package, so they are free to change. */
export { listed, ordinal, plural } from "../english.ts";
export { printable, quoted } from "../text.ts";
export {
  describeAdvice,
  describeChoice,
  describeLuck,
  describeProof,
  describeReview,
  describeSolution,
  describeTurn,
  percent,
} from "./coach.ts";
export {
  describeCountdown,
  describeEnd,
  describeFreeHint,
  describeRules,
  describeSource,
  goalOf,
  instructionsFor,
  MODE_NAMES,
  TITLES,
  titleOf,
  UNKNOWN_SECRET,
} from "./games.ts";
export { shareOf } from "./share.ts";
export { MARK_MEANINGS, MARK_NAMES, speakKnowledge, speakRow, speakShown } from "./spoken.ts";
