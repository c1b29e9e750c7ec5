/** For the other packages of this repository. It is not published, so it is free to change. */
export { alphabetOf, lettersBut, spell } from "./alphabet.ts";
export { clueOf, offersClue, takeClue } from "./clue.ts";
export { type Coded, inEnglish } from "./coded.ts";
export { addDays, FIRST_WORDLE, isDay } from "./days.ts";
export { LARGEST_SET, type LastRace, LONGEST_NAME, LONGEST_TITLE, readLastRace } from "./fields.ts";
export { isChosen } from "./game.ts";
export type { Refused } from "./games/kind.ts";
export { kindOf } from "./games/kinds.ts";
export { brokenMode } from "./games/words/clues.ts";
export { demandsOf, type MissedClue } from "./games/words/hard-mode.ts";
export { lettersShown } from "./games/words/view.ts";
export { groupsOf } from "./group-by.ts";
export { hash } from "./hash.ts";
export {
  extraLetters,
  type InLanguage,
  keyboardOf,
  LANGUAGES,
  languageCodeOf,
  nameOfLanguage,
  withExtraLetters,
} from "./languages.ts";
export {
  type League,
  LOSS_COUNTS,
  leagueOf,
  type Period,
  type Player,
} from "./league/league.ts";
export { scriptedRefusal } from "./play.ts";
export { type KindName, presetOf } from "./presets.ts";
export {
  EXTRA_KINDS,
  type Extra,
  type ExtraKind,
  type ExtraOf,
  openExtra,
  writeExtra,
} from "./records/extra.ts";
export { type WrittenRecord, writeRecord } from "./records/file.ts";
export { BRANCH, dealOf, puzzleOf, sharedPuzzleOf } from "./records/identity.ts";
export { distinctGames, joined } from "./records/merge.ts";
export { recordOf, type Unreadable } from "./records/record.ts";
export {
  ancestorsOf,
  currentRevisions,
  deletionOf,
  identityOf,
  mergeRevisions,
  type Revision,
  revised,
  revisionsToKeep,
} from "./records/revisions.ts";
export { averageOf } from "./records/statistics.ts";
export { byLastMove, countedGames, MODES, puzzleIn } from "./records/summary.ts";
export {
  agrees,
  type CountedResult,
  countedResults,
  countedTotals,
  holdsTotals,
  isSameKind,
} from "./results/counted.ts";
export {
  dayOfWordle,
  gameOfResult,
  type ImportRecord,
  type Result,
  resultOf,
  resultOfGame,
  type Totals,
  totalsOf,
  wordleRules,
} from "./results/result.ts";
export { type Standing, standingOf } from "./results/standing.ts";
export { countOf, isWin } from "./score.ts";
export { checkedName, codeIn } from "./setup/challenge.ts";
export { type Form, onOff, readForm } from "./setup/forms.ts";
export { isOwnList, optionsOfList } from "./setup/lists.ts";
export {
  declarationOf,
  languageIn,
  RULE_OPTION_NAMES,
  type RuleOption,
} from "./setup/options.ts";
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
} from "./setup/rounds.ts";
export { unusualOptions, usualOptions } from "./setup/rules.ts";
export { limitFits, PREFERRED_OPTIONS } from "./setup/set-up.ts";
export { hasBuiltIn, loadPool, secretFor, shelfFor } from "./setup/shelf.ts";
export { joinWords } from "./setup/sift.ts";
export { marksOfSquares, RUN_OF_SQUARES, SQUARE } from "./squares.ts";
export { printable, quoted } from "./text.ts";
export { statusOf } from "./view.ts";
export { isPhrase, lettersOf } from "./written.ts";
