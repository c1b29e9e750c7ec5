export { type Entered, enteredAfter, enteredOf } from "./entered.ts";
export { canKeep, dayOf, keepBrought } from "./keep.ts";
export { addedToSheet } from "./onto-sheet.ts";
export {
  doubtsOf,
  isPicture,
  type ParsedGame,
  type Place,
  parseGame,
  parseText,
  textOf,
  withoutDoubts,
  withTile,
  withWords,
} from "./parsed-game.ts";
export { type Typo, typoIn, withLastWord } from "./slips.ts";
export { isUnderWay, type Need, reviewStep, solveStep, wordsNeeded } from "./steps.ts";
