/** Runs every check on other people's data, which is not in this repository. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [data, ...flags] = process.argv.slice(2);
if (!data || !existsSync(data)) {
  console.error("Usage: pnpm check DATA [--full]. See docs/benchmarks.md for the files in DATA.");
  process.exit(2);
}

for (const name of [
  "score",
  "words",
  "screenshots",
  "solver",
  "openers",
  "coach",
  "insights",
  "languages",
  "site",
]) {
  console.log(`\n${name}`);
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const args = [
    ...process.execArgv,
    script,
    resolve(data),
    ...(["screenshots", "solver", "openers", "coach", "insights"].includes(name) ? flags : []),
  ];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
