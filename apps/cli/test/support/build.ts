import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../../scripts/bundle.ts";

/** One bundle for the whole run, outside the checkout, where a `build` cannot disturb it. */
export default async function setup({ provide, onTestsRerun }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "wordie-test-")));
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  const build = async () => void (await bundle(join(folder, "dist")));
  await build();
  onTestsRerun(build);
  provide("folder", folder);
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
