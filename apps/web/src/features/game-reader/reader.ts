import type { ParsedGame } from "@wordie/play/game-reader";
import { WorkerPool } from "@wordie/play/workers";
import { t } from "../../platform/translator.ts";
import { handleOf } from "../../platform/workers/handle.ts";
import type { PictureTasks } from "./worker.ts";

/** Apart from the coach's workers, so that a picture does not wait for the solver to load. */
const pool = new WorkerPool<PictureTasks>(() =>
  handleOf(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" })),
);

/** Starts a worker while the player is still looking for the picture. */
export const readyReader = () => pool.warmUp();

export async function readFile(file: Blob): Promise<{ value?: ParsedGame; problem?: string }> {
  const read = await pool.run("read", { data: file }).catch(() => undefined);
  // The worker's end frees the picture's memory.
  pool.release();
  if (read?.value) return { value: read.value };
  return { problem: t.say(read?.problem ?? t.gameReader.site.failed()) };
}
