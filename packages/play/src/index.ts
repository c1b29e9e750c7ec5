export { checked } from "./checked.ts";
export {
  type ReviewedGame,
  type ReviewSettings,
  reviewGame,
  type UnreviewedGame,
} from "./library/review-game.ts";
export { type StartedGame, type StartSettings, startGame } from "./library/start-game.ts";
export type { Platform } from "./platform.ts";
