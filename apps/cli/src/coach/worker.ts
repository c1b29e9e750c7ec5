import { parentPort } from "node:worker_threads";
import type { Job } from "@wordie/play";
import { think } from "@wordie/play/thinking";

/** A search never yields to read a message, so it is cancelled through shared memory. */
parentPort?.on("message", ({ job, flag }: { job: Job; flag: Int32Array }) => {
  think(
    job,
    (reply) => parentPort?.postMessage(reply),
    () => Atomics.load(flag, 0) !== 0,
  );
});
