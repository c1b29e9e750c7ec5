export { type Address, addressOfCode, type Query } from "./address.ts";
export { GameController, type GameEvent, type GameState, typedInto } from "./controller.ts";
export type { Judge, JudgeCommand, JudgeEvent, JudgeState, JudgeUpdate } from "./judge.ts";
export { LocalJudge, playLocally } from "./local-judge.ts";
export { checkRequest, type GameRequest } from "./open-game.ts";
export {
  blankGame,
  emptyView,
  type PlayerGame,
} from "./player-game.ts";
export { resultToShare, seedQueryOf } from "./share.ts";
