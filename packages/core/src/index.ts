export { type Day, dailyNumber, FIRST_DAILY, localDay, nextDailyAt } from "./days.ts";
export type { Board } from "./engines/words.ts";
export { type ErrorCode, WordieError } from "./error.ts";
export {
  GAMES,
  type Game,
  type GameName,
  type HangmanRules,
  type Lexicon,
  LIMITS,
  type Move,
  type Refusal,
  type Rules,
  type Source,
  type Status,
  type WordRules,
} from "./game.ts";
export {
  chooseWord,
  getAvailableLetters,
  getGuessedWord,
  giveHint,
  isWordGuessed,
} from "./letters.ts";
export { giveUp, type Played, play, takeHint } from "./play.ts";
export {
  checkRecordsSize,
  type Records,
  readRecords,
  writeGame,
  writeRecords,
} from "./records/file.ts";
export { betterCopy, continues, mergeGames } from "./records/merge.ts";
export { type ReadGame, readGame } from "./records/schema.ts";
export { type Statistics, type Streak, statistics, type Tally } from "./records/statistics.ts";
export { dailiesOf, dealtSecrets, type Mode, type Summary, summarize } from "./records/summary.ts";
export { durdleMatch, type Mark, type Row, type Rule, score } from "./score.ts";
export { type Challenge, readChallenge, writeChallenge } from "./setup/challenge.ts";
export { type Dealer, deal } from "./setup/deal.ts";
export { formatOptions, type Options, parseOptions, type RawOptions } from "./setup/options.ts";
export { optionsOf } from "./setup/rules.ts";
export { type Setup, setUp } from "./setup/set-up.ts";
export { hasUnknownSecret, listId, loadLexicon, type Shelf } from "./setup/shelf.ts";
export { type HangmanTurn, type HangmanView, type View, viewOf, type WordView } from "./view.ts";
