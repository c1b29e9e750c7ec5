import { join } from "node:path";
import { buildSync } from "esbuild";
import { STORE_CONTRACT } from "../../../packages/play/test/store-contract.ts";
import { APP_FOLDER } from "../scripts/next.ts";
import { test } from "./support/fixtures.ts";

const entry = `export { STORE_CONTRACT } from "../../packages/play/test/store-contract.ts";
  export { browserStore } from "./src/platform/storage/browser-store.ts";`;

for (const clause of Object.keys(STORE_CONTRACT)) {
  test(`in IndexedDB, ${clause}`, async ({ page }) => {
    const { outputFiles } = buildSync({
      stdin: { contents: entry, resolveDir: APP_FOLDER },
      tsconfig: join(APP_FOLDER, "tsconfig.json"),
      conditions: ["wordie-source"],
      bundle: true,
      write: false,
      globalName: "site",
    });
    await page.goto("404.html");
    // Each run of the bundle is another window's store, with a connection of its own.
    await page.evaluate(
      ([bundle, name = ""]) => {
        const load = () => Function(`${bundle}; return site`)();
        return load().STORE_CONTRACT[name](() => load().browserStore);
      },
      [outputFiles[0]?.text, clause],
    );
  });
}
