export { WorkerError, type WorkerHandle, WorkerPool } from "./pool.ts";
export { serveTasks, type TaskControl } from "./protocol.ts";
