import { readFileSync } from "node:fs";
import { join } from "node:path";
import { install, manifestOf, runProgram } from "../support/install.ts";

/** The names in each entry point's declarations, types included. */
function exportsOf(folder: string): string[] {
  return Object.values<{ types: string }>(manifestOf(folder).exports).flatMap(({ types }) => {
    const lists = readFileSync(join(folder, types), "utf8").match(/(?<=\{)[^}]+/g) ?? [];
    return lists.flatMap((list) => list.match(/\w+(?=\s*(,|$))/g) ?? []);
  });
}

/** The program's output. It must import every export, and the compiler sees that it uses each. */
export function captureLibrary(fixtures: string, scratch: string): unknown {
  const project = install(join(scratch, "project"), "packages/core", "packages/words");
  const program = join(fixtures, "program.mts");
  const imports = readFileSync(program, "utf8").match(/^import [^;]+/gm) ?? [];
  const imported = new Set(imports.join(" ").match(/\w+/g));
  const missing = ["core", "words"]
    .flatMap((name) => exportsOf(join(project, "node_modules", "@wordie", name)))
    .filter((name) => !imported.has(name));
  if (missing.length > 0) throw new Error(`program.mts does not use ${missing.join(", ")}.`);
  return runProgram(project, program);
}
