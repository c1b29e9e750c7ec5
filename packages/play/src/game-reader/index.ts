export {
  describeDoubts,
  doubtsOf,
  isPicture,
  type ParsedGame,
  parseGame,
  parseText,
  type TilePosition,
  type Typo,
  textOf,
  typoIn,
  withLastWord,
  withoutDoubts,
  withTile,
  withWords,
} from "./parsed-game.ts";
export { isUnderWay, type Need, reviewStep, solveStep, wordsNeeded } from "./steps.ts";
