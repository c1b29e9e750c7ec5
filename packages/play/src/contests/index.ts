/** Sets, races and score sheets. An entry of its own, for the apps to load on demand. */

export { checkedName } from "@wordie/core/internal";
export { makeBestOf } from "./best-of.ts";
export { describeLongLink, describeUnknownWords, type Listed, makeSet } from "./making.ts";
export { qrCodeOf } from "./qr.ts";
export {
  codesIn,
  describeScore,
  describeScorer,
  isSheet,
  type Scores,
  scoresOf,
} from "./scores.ts";
export { scoreSheetFor } from "./sending.ts";
export { playerOf } from "./sets.ts";
export { resultToShare, seedQueryOf } from "./sharing.ts";
