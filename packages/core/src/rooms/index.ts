export { type Decision, decide, enterRoom, markPresence, openRoom } from "./decide.ts";
export { coachTask, dueAt, isDecided, planCoach, settle } from "./due.ts";
export { ROOM_LIMITS, ROOM_TIMES } from "./limits.ts";
export { drawRoomCode, isSameName, readName, readRoomCode } from "./names.ts";
export { checkPlan, type RoomDealer, type RoomSettings } from "./plan.ts";
export {
  PROTOCOL,
  type RequestOf,
  type RoomCommand,
  type RoomPlan,
  type RoomRequest,
  readRequest,
} from "./protocol.ts";
export {
  type Denied,
  type RoomPreview,
  type RoomReason,
  type RoomRefusal,
  refused,
} from "./refusals.ts";
export { applyEvent, type Deadline, foldRoom, type Room, type RoomEvent } from "./room.ts";
export { type Finish, type RoundResult, type Standing, standingsOf } from "./standings.ts";
export {
  type Ballot,
  changeOf,
  type Done,
  doneReply,
  type Entered,
  enteredReply,
  type OwnGame,
  type Progress,
  phaseOf,
  type RoomChange,
  type RoomClientEvents,
  type RoomPhase,
  type RoomPlayer,
  type RoomReply,
  type RoomServerEvents,
  type RoomView,
  type RoundView,
  roomViewOf,
  withChange,
} from "./view.ts";
