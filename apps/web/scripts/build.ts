import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeFont } from "./font.ts";
import { writeIcons } from "./icons.ts";
import { APP_FOLDER, runNext } from "./next.ts";
import { writeNotice } from "./notice.ts";
import { writeServiceWorker } from "./service-worker.ts";

/** Next only exports to a folder inside the project. */
const EXPORT_FOLDER = "generated/export";

const site = resolve(APP_FOLDER, process.env.WORDIE_OUT || "out");
if (existsSync(site) && readdirSync(site).length > 0 && !existsSync(join(site, "_next"))) {
  console.error(`${site} holds something other than a site. Empty it, or choose another folder.`);
  process.exit(1);
}

await writeFont();
runNext(["build"], { EXPORT_FOLDER });
rmSync(site, { recursive: true, force: true });
cpSync(join(APP_FOLDER, EXPORT_FOLDER), site, { recursive: true });
rmSync(join(APP_FOLDER, EXPORT_FOLDER), { recursive: true });
writeNotice(site);
await writeIcons(site);
await writeServiceWorker(site);
