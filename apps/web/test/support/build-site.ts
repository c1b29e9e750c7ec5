import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { APP_FOLDER } from "../../scripts/next.ts";

const TSX = createRequire(import.meta.url).resolve("tsx/cli");

/** Runs one of the site's own scripts, and gives what it said on stderr. */
export async function runScript(name: string, env: Record<string, string>): Promise<string> {
  const args = [TSX, "--conditions=wordie-source", `scripts/${name}.ts`];
  const options = { cwd: APP_FOLDER, env: { ...process.env, ...env } };
  const { stderr } = await promisify(execFile)(process.execPath, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stderr;
}

interface Build {
  /** A file as `refresh` writes it. Without one, the site has no past answers. */
  pastAnswers?: string;
  basePath?: string;
}

/** The real build, into a folder other than `out`. Next allows only one at a time. */
export async function buildSite(folder: string, build: Build): Promise<void> {
  await runScript("build", {
    WORDIE_OUT: folder,
    WORDIE_PAST_FILE: build.pastAnswers ?? join(folder, "missing.json"),
    WORDIE_BASE_PATH: build.basePath ?? "",
  });
}

/**
 * A scratch folder, which Playwright's workers inherit. While working on tests, name one in
 * `WORDIE_TEST_BUILDS`: the builds are kept there, and made again only once deleted.
 */
export function buildsFolder(): string {
  if (!process.env.WORDIE_TEST_BUILDS) {
    const scratch = mkdtempSync(join(tmpdir(), "wordie-site-"));
    process.on("exit", () => rmSync(scratch, { recursive: true }));
    process.env.WORDIE_TEST_BUILDS = scratch;
  }
  return resolve(process.env.WORDIE_TEST_BUILDS);
}

/** The folder of one of this run's builds, which is made when it is first asked for. */
export async function testBuild(name: string, build: Build = {}): Promise<string> {
  const folder = join(buildsFolder(), name);
  if (!existsSync(folder)) await buildSite(folder, build);
  return folder;
}
