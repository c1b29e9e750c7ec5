import type { WorkerHandle } from "@wordie/play/workers";

export function handleOf(worker: Worker): WorkerHandle {
  return {
    post: (message) => worker.postMessage(message),
    listen: (onMessage) => worker.addEventListener("message", ({ data }) => onMessage(data)),
    onError: (listener) => worker.addEventListener("error", listener),
    end: () => worker.terminate(),
  };
}
