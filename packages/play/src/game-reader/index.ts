export { otherLanguageOf, wordsIn } from "./language.ts";
export {
  describeDoubts,
  doubtsOf,
  isPicture,
  type ParsedGame,
  parseGame,
  parseText,
  type TilePosition,
  textOf,
  withoutDoubts,
  withTile,
  withWords,
} from "./parsed-game.ts";
export { isUnderWay, type Need, reviewStep, solveStep, wordsNeeded } from "./steps.ts";
export {
  describeTypo,
  openerWarnings,
  type Typo,
  typosIn,
  typosInPuzzles,
  withReply,
} from "./typos.ts";
