export type { Coded, Value } from "./coded.ts";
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
export { type ErrorCode, WordieError } from "./error.ts";
export { groupsOf } from "./group-by.ts";
export { chooseWord, hash } from "./hash.ts";
export { LIMITS } from "./limits.ts";
export { checkRecordsSize, type Records, readRecords, writeRecords } from "./records/file.ts";
export { betterCopy, continues, mergeGames } from "./records/merge.ts";
export { type ReadGame, readGame, writeGame } from "./records/record.ts";
export { type Statistics, type Streak, statistics, type Tally } from "./records/statistics.ts";
export { dailiesOf, dealtSecrets, type Mode, type Summary, summarize } from "./records/summary.ts";
export type { Game, Lexicon, Move, Refusal, Rules, Source, Status } from "./rules/game.ts";
export {
  getAvailableLetters,
  getGuessedWord,
  giveHint,
  isWordGuessed,
} from "./rules/hangman/letters.ts";
export type { HangmanRules } from "./rules/hangman/schema.ts";
export type { HangmanTurn, HangmanView } from "./rules/hangman/view.ts";
export type { View } from "./rules/kind.ts";
export { formatOptions, type Options, parseOptions, type RawOptions } from "./rules/options.ts";
export { giveUp, type Played, play, takeHint } from "./rules/play.ts";
export { GAMES, type GameName } from "./rules/presets.ts";
export { durdleMatch, type Mark, type Row, type Rule, score } from "./rules/score.ts";
export { optionsOf } from "./rules/usual.ts";
export { viewOf } from "./rules/view.ts";
export type { WordRules } from "./rules/words/schema.ts";
export type { Board, WordView } from "./rules/words/view.ts";
export { printable, quoted } from "./text.ts";
