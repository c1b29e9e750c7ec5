export { checkedName, codeIn } from "./challenge.ts";
export { everyDeal } from "./deal.ts";
export {
  compareGames,
  isSameSet,
  originOf,
  playedBy,
  type Rival,
  type Round,
  roundKeysOf,
  roundsOf,
  senderOf,
  setIdOf,
} from "./rounds.ts";
export { limitFits, PREFERRED_OPTIONS } from "./set-up.ts";
export { dealtAs, hasBuiltIn, joinWords, secretFor, shelfFor } from "./shelf.ts";
