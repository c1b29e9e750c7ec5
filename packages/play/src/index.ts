export { checked } from "./checked.ts";
export type { Platform } from "./platform.ts";
