import { parentPort } from "node:worker_threads";
import { coachTasks } from "@wordie/play/coach/tasks";
import { serveTasks } from "@wordie/play/workers";

serveTasks(coachTasks, {
  post: (message) => parentPort?.postMessage(message),
  listen: (onMessage) => parentPort?.on("message", onMessage),
});
