import { serveTasks, type WorkerHandle } from "@wordie/play/workers";

export function handleOf(worker: Worker): WorkerHandle {
  return {
    post: (message) => worker.postMessage(message),
    listen: (onMessage) => worker.addEventListener("message", ({ data }) => onMessage(data)),
    onError: (listener) => worker.addEventListener("error", listener),
    end: () => worker.terminate(),
  };
}

/** Called in a worker, to do these tasks for the page. */
export function serve(tasks: Parameters<typeof serveTasks>[0]): void {
  serveTasks(tasks, {
    post: (message) => postMessage(message),
    listen: (onMessage) => addEventListener("message", ({ data }) => onMessage(data)),
  });
}
