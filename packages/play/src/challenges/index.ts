/** Sets, races and score sheets. */

export { describeLongLink, qrCodeOf } from "./links.ts";
export {
  describeUnknownWords,
  type Listed,
  makeBestOf,
  makeChallenge,
  makeSet,
  passOn,
} from "./making.ts";
export {
  codesIn,
  describeScore,
  describeScorer,
  isSheet,
  type Scores,
  scoreSheetFor,
  scoresOf,
} from "./scores.ts";
export { hasNext, playerOf, type SetPlayer, setOf, sheetsOn, signSheet } from "./sets.ts";
