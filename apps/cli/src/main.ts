import { run } from "./program/run.ts";

run(process.argv.slice(2));
