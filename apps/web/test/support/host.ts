import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { APP_FOLDER } from "../../scripts/next.ts";
import { findBrowser } from "./browser.ts";
import { serve } from "./serve.ts";

/** Where the build left the site. */
function builtSite(): string {
  const folder = resolve(APP_FOLDER, process.env.WORDIE_OUT || "out");
  if (existsSync(join(folder, "index.html"))) return folder;
  throw new Error(`There is no site in ${folder}. Build it with \`npx pnpm@10 build\`.`);
}

/** Finds a browser and serves a built site. Playwright's workers inherit both as variables. */
export async function hostForTests(folder: string): Promise<() => Promise<void>> {
  process.env.WORDIE_BROWSER = findBrowser();
  const host = await serve(folder);
  process.env.WORDIE_TEST_URL = host.url;
  return host.close;
}
