export { checked } from "./checked.ts";
export type { Platform } from "./platform.ts";
export {
  type ReviewedGame,
  type ReviewSettings,
  reviewGame,
  type UnreviewedGame,
} from "./review-game.ts";
export { type StartedGame, type StartSettings, startGame } from "./start-game.ts";
