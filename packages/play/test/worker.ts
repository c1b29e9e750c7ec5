import { MessageChannel } from "node:worker_threads";
import { serveTasks, type WorkerHandle } from "../src/workers/pool.ts";

/** A worker on this thread, at the far end of a real message channel. */
export function startWorker(tasks): WorkerHandle {
  const { port1, port2 } = new MessageChannel();
  const endOf = (port) => ({
    post: (message) => port.postMessage(message),
    listen: (onMessage) => port.on("message", onMessage),
  });
  serveTasks(tasks, endOf(port2));
  return { ...endOf(port1), onError() {}, end: () => port1.close() };
}
