export type { Coded, Value } from "./coded.ts";
export { type Day, dailyNumber, FIRST_DAILY, localDay, nextDailyAt } from "./days.ts";
export { type ErrorCode, WordieError } from "./error.ts";
export type { Game, Lexicon, Move, Refusal, Rules, Source, Status } from "./game.ts";
export {
  getAvailableLetters,
  getGuessedWord,
  giveHint,
  isWordGuessed,
} from "./games/hangman/letters.ts";
export type { HangmanRules } from "./games/hangman/schema.ts";
export type { HangmanTurn, HangmanView } from "./games/hangman/view.ts";
export type { View } from "./games/kind.ts";
export type { WordRules } from "./games/words/schema.ts";
export type { Board, WordView } from "./games/words/view.ts";
export { chooseWord } from "./hash.ts";
export { LIMITS } from "./limits.ts";
export { giveUp, type Played, play, takeHint } from "./play.ts";
export { GAMES, type GameName } from "./presets.ts";
export { checkRecordsSize, type Records, readRecords, writeRecords } from "./records/file.ts";
export { betterCopy, continues, mergeGames } from "./records/merge.ts";
export { type ReadGame, readGame, writeGame } from "./records/record.ts";
export { type Statistics, type Streak, statistics, type Tally } from "./records/statistics.ts";
export { dailiesOf, dealtSecrets, type Mode, type Summary, summarize } from "./records/summary.ts";
export { durdleMatch, type Mark, type Row, type Rule, score } from "./score.ts";
export { type Challenge, readChallenge, writeChallenge } from "./setup/challenge.ts";
export { type Dealer, deal } from "./setup/deal.ts";
export { formatOptions, type Options, parseOptions, type RawOptions } from "./setup/options.ts";
export { optionsOf } from "./setup/rules.ts";
export { type Setup, setUp } from "./setup/set-up.ts";
export { hasUnknownSecret, listId, loadLexicon, type Shelf } from "./setup/shelf.ts";
export { viewOf } from "./view.ts";
