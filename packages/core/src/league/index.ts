export {
  type DailyGame,
  dayOfPuzzle,
  folded,
  isLeagueGame,
  type LeagueGame,
  leagueGameNamed,
  puzzleOfDay,
  titleOfLeagueGame,
} from "./games.ts";
export {
  gamesIn,
  type League,
  type LeaguePlayer,
  type LeagueResult,
  leagueOf,
  type Period,
  periodsOf,
  type Span,
  spanOf,
  tableOf,
} from "./league.ts";
