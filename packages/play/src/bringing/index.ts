export {
  type Brought,
  bringGame,
  bringText,
  doubtsOf,
  isPicture,
  type Place,
  textOf,
  withoutDoubts,
  withTile,
  withWords,
} from "./brought.ts";
export { type Entered, enteredAfter, enteredOf } from "./entered.ts";
export { canKeep, dayOf, keepBrought } from "./keep.ts";
export { addedToSheet } from "./onto-sheet.ts";
export { type Typo, typoIn, withLastWord } from "./slips.ts";
export { isUnderWay, type Need, reviewStep, solveStep, wordsNeeded } from "./steps.ts";
