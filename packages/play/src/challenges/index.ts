/** Sets, races and score sheets. */

export {
  describeUnknownWords,
  type Listed,
  makeBestOf,
  makeChallenge,
  makeSet,
  passOn,
} from "./make-challenge.ts";
export { describeLongLink, qrCodeOf } from "./qr-code.ts";
export { csvOf, hardestWords, type ScoreTable, scoresByWord, totalsOf } from "./score-table.ts";
export {
  codesIn,
  describeScore,
  describeScorer,
  rankedTableOf,
  type ScoreSheet,
  type Scores,
  scoreSheetFor,
  scoresOf,
} from "./scores.ts";
export { hasNext, isSheet, playerOf, type SetPlayer, setOf, sheetsOn, signSheet } from "./sets.ts";
