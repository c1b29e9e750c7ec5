import { join } from "node:path";
import { buildSync } from "esbuild";
import { APP_FOLDER } from "../scripts/next.ts";
import { test } from "./support/fixtures.ts";

const entry = `import { runModelTest } from "../../packages/play/test/model-test.ts";
  import { browserStore } from "./src/platform/storage/browser-store.ts";
  export const run = (seed) => runModelTest(() => browserStore, seed);`;

test("after any intent, IndexedDB gives back the game that was on screen", async ({ page }) => {
  const { outputFiles } = buildSync({
    stdin: { contents: entry, resolveDir: APP_FOLDER },
    tsconfig: join(APP_FOLDER, "tsconfig.json"),
    conditions: ["wordie-source"],
    bundle: true,
    write: false,
    globalName: "model",
  });
  await page.goto("404.html");
  await page.evaluate(`${outputFiles[0]?.text}; model.run(1)`);
});
