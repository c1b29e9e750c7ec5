import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../../scripts/bundle.ts";

/** One bundle for the whole run, outside the checkout, where a `build` cannot disturb it. */
export default async function setup(project) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "wordie-test-")));
  const build = async () => void (await bundle(join(folder, "dist")));
  await build();
  project.onTestsRerun(build);
  project.provide("folder", folder);
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
