/** Runs the benchmarks one after another, each in a process of its own. */
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { asked, PARTS, usage } from "./arguments.ts";

const known = Object.entries(PARTS).flatMap(([name, parts]) => [
  name,
  ...parts.map((part) => `${name}:${part}`),
]);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) usage(`There is no benchmark called ${unknown}.`);

console.log(`${cpus()[0]?.model}, Node ${process.version}, ${process.platform} ${process.arch}`);
for (const name of Object.keys(PARTS)) {
  if (asked.length > 0 && !asked.some((part) => part.split(":")[0] === name)) continue;
  console.log(`\n# ${name}\n`);
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const args = [...process.execArgv, script, ...process.argv.slice(2)];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
