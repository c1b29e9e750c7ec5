import { errandRunner } from "@wordie/play/errands";
import type { Errand } from "@wordie/play/openers";

const run = errandRunner();
addEventListener("message", ({ data }: MessageEvent<Errand>) => postMessage(run(data)));
