import { bringingText } from "@wordie/messages";
import type { Read } from "./worker.ts";

let ready: Worker | undefined;

/** Starts a worker while the player is still looking for the picture. */
export function readyReader(): Worker {
  if (!ready) {
    ready = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    ready.onerror = () => {
      ready = undefined;
    };
  }
  return ready;
}

/** Each file has a worker to itself, whose end frees the picture's memory. */
export async function readFile(file: Blob): Promise<Read> {
  const worker = readyReader();
  ready = undefined;
  const read = await new Promise<Read>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({});
    worker.postMessage(file);
  });
  worker.terminate();
  return read.value || read.problem ? read : { problem: bringingText.site.failed() };
}
