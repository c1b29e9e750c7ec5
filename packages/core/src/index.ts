export {
  addDays,
  type Day,
  dailyNumber,
  FIRST_DAILY,
  FIRST_WORDLE,
  isDay,
  localDay,
  nextDailyAt,
} from "./days.ts";
export { type Challenge, readChallenge, writeChallenge } from "./deal/challenge.ts";
export { type Dealer, deal } from "./deal/deal.ts";
export { type Setup, setUp } from "./deal/set-up.ts";
export { hasUnknownSecret, listId, loadLexicon, type Shelf } from "./deal/shelf.ts";
export type { Coded, Value } from "./error.ts";
export { coreEnglish, type ErrorCode, WordieError } from "./error.ts";
export { groupsOf } from "./group-by.ts";
export { chooseWord, hash } from "./hash.ts";
export { parseJson } from "./json.ts";
export { LIMITS } from "./limits.ts";
export { checkRecordsSize, type Records, readRecords, writeRecords } from "./records/file.ts";
export { betterCopy, continues, mergeGames } from "./records/merge.ts";
export { type ReadGame, readGame, writeGame } from "./records/record.ts";
export { type Statistics, type Streak, statistics, type Tally } from "./records/statistics.ts";
export { dailiesOf, dealtSecrets, type Mode, type Summary, summarize } from "./records/summary.ts";
export { optionsOf } from "./rules/defaults.ts";
export type {
  Game,
  Lexicon,
  Move,
  Refusal,
  Rules,
  RulesOf,
  Source,
  Status,
  View,
} from "./rules/game.ts";
export type { HangmanRules, HangmanTurn, HangmanView } from "./rules/hangman.ts";
export {
  getAvailableLetters,
  getGuessedWord,
  giveHint,
  isWordGuessed,
} from "./rules/hangman.ts";
export {
  formatOptions,
  GAMES,
  type GameName,
  type Options,
  parseOptions,
  type RawOptions,
} from "./rules/options.ts";
export { giveUp, type Played, play, takeHint, viewOf } from "./rules/play.ts";
export { durdleMatch, type Mark, type Row, type Rule, score } from "./rules/score.ts";
export type { Board, WordRules, WordView } from "./rules/word-game.ts";
export { countCharacters, printable, quoted } from "./text.ts";
