import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildsFolder, testBuild } from "./build-site.ts";
import { hostForTests } from "./host.ts";
import { PAST } from "./past-answers.ts";

/** Builds the site with past answers, and serves it. */
export default async function setUp(): Promise<() => Promise<void>> {
  const pastAnswers = join(buildsFolder(), "past-answers.json");
  await mkdir(buildsFolder(), { recursive: true });
  await writeFile(pastAnswers, JSON.stringify(PAST));
  return hostForTests(await testBuild("site", { pastAnswers }));
}
