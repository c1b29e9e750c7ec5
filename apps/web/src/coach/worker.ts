import type { Job } from "@wordie/play";
import { think } from "@wordie/play/thinking";

let lists: Job["lists"];

addEventListener("message", ({ data }: MessageEvent<Job | Omit<Job, "lists">>) => {
  if ("lists" in data) lists = data.lists;
  think({ ...data, lists }, (reply) => postMessage(reply));
});
