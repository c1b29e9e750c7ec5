export { ReadingError } from "../error.ts";
export { type Chat, readChat } from "./chat.ts";
export { HISTORY_LIMITS } from "./limits.ts";
export type { Post } from "./messages.ts";
export { readTimes, type Times, type TimesGame, type TimesTotals } from "./nyt-stats.ts";
export { unzipped } from "./zip.ts";
