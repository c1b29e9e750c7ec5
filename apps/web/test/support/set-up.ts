import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { testBuild } from "./build-site.ts";
import { hostForTests } from "./host.ts";
import { PAST } from "./past-answers.ts";

/**
 * Builds the site in a scratch folder, and serves it. While working on tests, name a folder in
 * `WORDIE_TEST_BUILDS`: the builds are kept there, and made again only once deleted.
 */
export default async function setUp(): Promise<() => Promise<void>> {
  const kept = process.env.WORDIE_TEST_BUILDS;
  const builds = kept ? resolve(kept) : await mkdtemp(join(tmpdir(), "wordie-site-"));
  process.env.WORDIE_TEST_BUILDS = builds;
  const pastAnswers = join(builds, "past-answers.json");
  await mkdir(builds, { recursive: true });
  await writeFile(pastAnswers, JSON.stringify(PAST));
  const close = await hostForTests(await testBuild("site", { pastAnswers }));
  return async () => {
    await close();
    if (!kept) await rm(builds, { recursive: true });
  };
}
