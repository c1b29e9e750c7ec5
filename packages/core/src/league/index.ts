export {
  type League,
  type LeaguePlayer,
  LOSS_COUNTS,
  leagueOf,
  type Period,
} from "./league.ts";
