export { unusualOptions, usualOptions } from "./defaults.ts";
export { LARGEST_SET, type LastRace, LONGEST_NAME, LONGEST_TITLE, readLastRace } from "./fields.ts";
export type { Refused } from "./game.ts";
export { isChosen } from "./game.ts";
export { type HangmanSlot, hangmanSlotsOf } from "./hangman.ts";
export { demandsOf, keepsHardMode, type MissedClue } from "./hard-mode.ts";
export { extraLetters, keyboardOf, LAYOUTS, type Layout, withExtraLetters } from "./keyboards.ts";
export {
  alphabetOf,
  type InLanguage,
  LANGUAGES,
  languageCodeOf,
  lettersBut,
  nameOfLanguage,
  spell,
} from "./languages.ts";
export {
  declarationOf,
  type Form,
  isOwnList,
  type KindName,
  languageIn,
  onOff,
  optionsOfList,
  presetOf,
  RULE_OPTION_NAMES,
  type RuleOption,
  readForm,
} from "./options.ts";
export {
  clueOf,
  kindOf,
  marksByTurn,
  offersClue,
  scriptedRefusal,
  statusOf,
  type TurnMarks,
  takeClue,
} from "./play.ts";
export { countOf, isWin, marksOfSquares, RUN_OF_SQUARES, SQUARE } from "./score.ts";
export { lettersShown } from "./word-game.ts";
