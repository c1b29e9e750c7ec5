import { parentPort } from "node:worker_threads";
import { errandRunner } from "@wordie/play/errands";

const run = errandRunner();
parentPort?.on("message", (errand) => parentPort?.postMessage(run(errand)));
