/** Runs the benchmarks one after another, each in a process of its own. */
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const BENCHMARKS = ["cli", "solver", "site"];

function usage(fault: string): never {
  const names = BENCHMARKS.join("|");
  console.error(`${fault}\nUsage: pnpm bench [${names}] [--data DIR] [--peer BINARY] [--quick]`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { data: { type: "string" }, peer: { type: "string" }, quick: { type: "boolean" } },
    });
  } catch (error) {
    return usage((error as Error).message);
  }
}

const { values, positionals } = readArguments();
const unknown = positionals.find((name) => !BENCHMARKS.includes(name));
if (unknown) usage(`There is no benchmark called ${unknown}.`);
const solverFlags = Object.entries(values).flatMap(([name, value]) =>
  typeof value === "string" ? [`--${name}`, resolve(value)] : [`--${name}`],
);

console.log(`${cpus()[0]?.model}, Node ${process.version}, ${process.platform} ${process.arch}`);
for (const name of positionals.length > 0 ? positionals : BENCHMARKS) {
  console.log(`\n# ${name}\n`);
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const args = [...process.execArgv, script, ...(name === "solver" ? solverFlags : [])];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
