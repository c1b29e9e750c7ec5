export { csvOf, type ScoreTable, scoresByWord, type WordScore } from "../challenges/score-table.ts";
export type { RoomProblem } from "./connection.ts";
export {
  type InRoom,
  RoomController,
  type RoomControllerEvent,
  type RoomPlatform,
  type RoomState,
} from "./controller.ts";
export { notesOf } from "./judge.ts";
export { readInvitation, roomLink } from "./link.ts";
export { type HostRequest, planFor } from "./plan.ts";
export {
  type Revealed,
  revealOf,
  type Skills,
  scoreTableOf,
  standingsAfter,
  wordOf,
} from "./results.ts";
export { type SavedSeat, type SeatStore, savedSeats, seatFor } from "./seats.ts";
export {
  clockEndOf,
  describeClocks,
  describeEvent,
  describeFinish,
  describeIdleWait,
  describePoints,
  describeProblem,
  describeRound,
  describeSettings,
  describeWait,
  describeWinners,
  describeWordScore,
  nameOfPlayer,
  secondsUntil,
  tagsOf,
} from "./wording.ts";
