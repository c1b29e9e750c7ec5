import { runNext } from "./next.ts";

runNext(["dev", ...process.argv.slice(2)]);
