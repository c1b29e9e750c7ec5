export {
  type League,
  LOSS_COUNTS,
  leagueOf,
  type Period,
  type Player,
} from "./league.ts";
