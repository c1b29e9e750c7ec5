import { readFileSync } from "node:fs";
import { join } from "node:path";
import { install, manifestOf, runProgram } from "../support/install.ts";

/** The names in each entry point's declarations, types included, that the README shows as code. */
function documentedExportsOf(folder: string): string[] {
  const shown = readFileSync(join(folder, "README.md"), "utf8").match(/(?<=`)\w+/g) as string[];
  return Object.values<{ types: string }>(manifestOf(folder).exports)
    .flatMap(({ types }) => readFileSync(join(folder, types), "utf8").match(/(?<=\{)[^}]+/g) ?? [])
    .flatMap((list) => list.match(/\w+(?=\s*(,|$))/g) ?? [])
    .filter((name) => shown.includes(name));
}

/** The program's output. It must import each of those, and the compiler sees that it uses them. */
export function captureLibrary(fixtures: string, scratch: string): unknown {
  const project = install(join(scratch, "project"), "packages/core", "packages/words");
  const program = join(fixtures, "program.mts");
  const imports = readFileSync(program, "utf8").match(/^import [^;]+/gm) ?? [];
  const imported = new Set(imports.join(" ").match(/\w+/g));
  const missing = ["core", "words"]
    .flatMap((name) => documentedExportsOf(join(project, "node_modules", "@wordie", name)))
    .filter((name) => !imported.has(name));
  if (missing.length > 0) throw new Error(`program.mts does not use ${missing.join(", ")}.`);
  return runProgram(project, program);
}
