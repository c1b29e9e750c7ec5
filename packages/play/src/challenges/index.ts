/** Sets, races and score sheets. */

export {
  describeUnknownWords,
  type Listed,
  makeBestOf,
  makeChallenge,
  makeSet,
  passOn,
} from "./making.ts";
export { describeLongLink, qrCodeOf } from "./qr-code.ts";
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
