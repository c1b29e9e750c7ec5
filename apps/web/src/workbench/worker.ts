import { errandRunner } from "@wordie/play/errands";
import type { Errand } from "@wordie/play/workbench";

const run = errandRunner();
addEventListener("message", ({ data }: MessageEvent<Errand>) => postMessage(run(data)));
