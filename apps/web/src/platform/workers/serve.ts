import { serveTasks } from "@wordie/play/workers";

/** Called in a worker, to do these tasks for the page. */
export function serve(tasks: Parameters<typeof serveTasks>[0]): void {
  serveTasks(tasks, {
    post: (message) => postMessage(message),
    listen: (onMessage) => addEventListener("message", ({ data }) => onMessage(data)),
  });
}
