import type { Job } from "@wordie/play";
import { think } from "@wordie/play/thinking";

addEventListener("message", ({ data }: MessageEvent<Job>) =>
  think(data, (reply) => postMessage(reply)),
);
