import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const WEB = fileURLToPath(new URL("../..", import.meta.url));
const TSX = createRequire(import.meta.url).resolve("tsx/cli");

/** Runs one of the site's own scripts, and gives what it said on stderr. */
export async function runScript(name: string, env: Record<string, string>): Promise<string> {
  const args = [TSX, "--conditions=wordie-source", `scripts/${name}.ts`];
  const options = { cwd: WEB, env: { ...process.env, ...env } };
  const { stderr } = await promisify(execFile)(process.execPath, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stderr;
}

interface Build {
  out: string;
  /** A file as `refresh` writes it. If it is missing, the site has no past answers. */
  pastAnswers: string;
  basePath?: string;
}

/** The real build, into a folder other than `out`. */
export async function buildSite({ out, pastAnswers, basePath = "" }: Build): Promise<void> {
  await runScript("build", {
    WORDIE_OUT: out,
    WORDIE_PAST_FILE: pastAnswers,
    WORDIE_BASE_PATH: basePath,
  });
}
