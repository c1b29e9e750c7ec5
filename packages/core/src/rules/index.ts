export { alphabetOf, lettersBut, spell } from "./alphabet.ts";
export { clueOf, offersClue, takeClue } from "./clue.ts";
export { LARGEST_SET, type LastRace, LONGEST_NAME, LONGEST_TITLE, readLastRace } from "./fields.ts";
export { type Form, onOff, readForm } from "./forms.ts";
export { isChosen } from "./game.ts";
export type { Refused } from "./kind.ts";
export { kindOf } from "./kinds.ts";
export {
  extraLetters,
  type InLanguage,
  keyboardOf,
  LANGUAGES,
  languageCodeOf,
  nameOfLanguage,
  withExtraLetters,
} from "./languages.ts";
export { isOwnList, optionsOfList } from "./lists.ts";
export {
  declarationOf,
  languageIn,
  RULE_OPTION_NAMES,
  type RuleOption,
} from "./options.ts";
export { scriptedRefusal } from "./play.ts";
export { type KindName, presetOf } from "./presets.ts";
export { countOf, isWin } from "./score.ts";
export { marksOfSquares, RUN_OF_SQUARES, SQUARE } from "./squares.ts";
export { unusualOptions, usualOptions } from "./usual.ts";
export { statusOf } from "./view.ts";
export { brokenMode } from "./words/clues.ts";
export { demandsOf, type MissedClue } from "./words/hard-mode.ts";
export { lettersShown } from "./words/view.ts";
export { isPhrase, lettersOf } from "./written.ts";
