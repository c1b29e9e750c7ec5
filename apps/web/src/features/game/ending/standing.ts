/** A file to load on demand, so that a new game starts without the statistics. */
export { dailyStanding } from "@wordie/play";
