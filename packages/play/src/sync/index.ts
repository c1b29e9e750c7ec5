export { SyncController, type SyncCounts } from "./controller.ts";
export { linkOf } from "./phrase.ts";
export type { SyncedData } from "./run.ts";
export type { SyncStore } from "./saved.ts";
export {
  describeJoining,
  describeStatus,
  type Joining,
  SyncError,
  type SyncStatus,
} from "./status.ts";
