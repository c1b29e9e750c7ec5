import { bringingText } from "@wordie/messages";
import { WorkerPool } from "@wordie/play/workers";
import { handleOf } from "../workers/handle.ts";
import type { PictureTasks, Read } from "./worker.ts";

/** Apart from the coach's workers, so that a picture does not wait for the solver to load. */
const pool = new WorkerPool<PictureTasks>(() =>
  handleOf(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" })),
);

/** Starts a worker while the player is still looking for the picture. */
export const readyReader = () => pool.warmUp();

export async function readFile(file: Blob): Promise<Read> {
  const read = await pool.run("read", { data: file }).catch(() => undefined);
  // The worker's end frees the picture's memory.
  pool.release();
  return read?.value || read?.problem ? read : { problem: bringingText.site.failed() };
}
