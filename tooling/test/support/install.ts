import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { CHECKOUT, ROOT } from "./checkout.ts";

export const PNPM = join(ROOT, "node_modules", "pnpm", "bin", "pnpm.cjs");
export const TSC = join(
  dirname(createRequire(import.meta.url).resolve("typescript/package.json")),
  "bin",
  "tsc",
);

/** Runs Node, offline and with a home beside the project, and gives its stdout. */
export function node(project: string, args: string[], input = "", cwd = project): string {
  const env = { ...process.env, WORDIE_HOME: `${project}-home`, WORDIE_OFFLINE: "1" };
  try {
    return execFileSync(process.execPath, args, {
      cwd,
      env,
      input,
      encoding: "utf8",
      stdio: "pipe",
    });
  } catch (error) {
    // tsc and pnpm give their reasons on stdout.
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

export const manifestOf = (folder: string) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The libraries that a package declares come from the checkout, so no registry is needed. */
function linksFor(source: string) {
  const libraries = Object.keys(manifestOf(source).dependencies ?? {});
  return libraries.map((library) => [library, `link:${join(source, "node_modules", library)}`]);
}

/** Packs workspace packages as a release would, and installs them in a new project. */
export function install(project: string, ...packages: string[]): string {
  mkdirSync(project);
  const sources = packages.map((name) => join(CHECKOUT, name));
  const pnpm = { overrides: Object.fromEntries(sources.flatMap(linksFor)) };
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", pnpm }));
  // They are built already, and a script would rewrite files that other tests are reading.
  const pack = [PNPM, "pack", "--config.ignore-scripts=true", "--pack-destination", project];
  for (const source of sources) node(project, pack, "", source);
  const tarballs = readdirSync(project).filter((file) => file.endsWith(".tgz"));
  node(project, [PNPM, "add", "--offline", ...tarballs.map((file) => `./${file}`)]);
  return project;
}

/** Compiles a program strictly against the installed libraries, runs it, and parses its output. */
export function runProgram(project: string, program: string): unknown {
  writeFileSync(join(project, "program.mts"), readFileSync(program));
  const flags = ["--strict", "--noUnusedLocals", "--module", "nodenext", "--target", "es2023"];
  node(project, [TSC, ...flags, "program.mts"]);
  return JSON.parse(node(project, ["program.mjs"]));
}
