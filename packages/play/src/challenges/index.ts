/** Sets, races and score sheets. */

export { checkedName } from "@wordie/core/deal";
export { describeLongLink, qrCodeOf } from "./links.ts";
export { describeUnknownWords, type Listed, makeBestOf, makeSet } from "./making.ts";
export {
  codesIn,
  describeScore,
  describeScorer,
  isSheet,
  type Scores,
  scoreSheetFor,
  scoresOf,
} from "./scores.ts";
export { playerOf } from "./sets.ts";
