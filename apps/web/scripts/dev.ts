import { writeFont } from "./font.ts";
import { runNext } from "./next.ts";

await writeFont();
runNext(["dev", ...process.argv.slice(2)]);
