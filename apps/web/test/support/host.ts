import { findTestBrowser } from "./browser.ts";
import { serve } from "./serve.ts";

/** Finds a browser and serves a built site. Playwright's workers inherit both as variables. */
export async function hostForTests(folder: string): Promise<() => Promise<void>> {
  process.env.WORDIE_BROWSER = findTestBrowser();
  const host = await serve(folder);
  process.env.WORDIE_TEST_URL = host.url;
  return host.close;
}
