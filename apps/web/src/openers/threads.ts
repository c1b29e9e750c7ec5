import type { Thread, Threads } from "@wordie/play/openers";

function start(): Thread {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return {
    send: (errand) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = reject;
        worker.postMessage(errand);
      }),
    end: () => worker.terminate(),
  };
}

/** A worker for each core, less any that are spared for other work. */
export function threadsSparing(cores: number): Threads {
  return { count: Math.max(1, navigator.hardwareConcurrency - cores), start };
}
