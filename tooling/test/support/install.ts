import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { CHECKOUT, ROOT } from "./checkout.ts";

export const PNPM = join(ROOT, "node_modules", "pnpm", "bin", "pnpm.cjs");
export const TSC = join(
  dirname(createRequire(import.meta.url).resolve("typescript/package.json")),
  "bin",
  "tsc",
);

export const STRICT = ["--strict", "--module", "nodenext", "--target", "es2023"];
export const LIBRARIES = ["core", "messages", "play", "readers", "words"];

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
  const declared = Object.keys(manifestOf(source).dependencies ?? {});
  const libraries = declared.filter((name) => !name.startsWith("@wordie/"));
  return libraries.map((library) => [library, `link:${join(source, "node_modules", library)}`]);
}

/** Packs workspace packages as a release would, and installs them in a new project. */
export function install(project: string, ...packages: string[]): string {
  mkdirSync(project);
  const sources = packages.map((name) => join(CHECKOUT, name));
  const tarballs = sources.map((source) => {
    const { name } = manifestOf(source);
    const file = `${basename(name)}.tgz`;
    // They are built already, and a script would rewrite files that other tests are reading.
    const pack = [PNPM, "pack", "--config.ignore-scripts=true", "--out", join(project, file)];
    node(project, pack, "", source);
    return [name, `file:./${file}`];
  });
  const overrides = Object.fromEntries([...sources.flatMap(linksFor), ...tarballs]);
  const dependencies = Object.fromEntries(tarballs);
  const manifest = { type: "module", dependencies, pnpm: { overrides } };
  writeFileSync(join(project, "package.json"), JSON.stringify(manifest));
  node(project, [PNPM, "install", "--offline"]);
  return project;
}

/** Compiles a program strictly against the installed libraries, runs it, and parses its output. */
export function runProgram(project: string, program: string): unknown {
  writeFileSync(join(project, "program.mts"), readFileSync(program));
  node(project, [TSC, ...STRICT, "--noUnusedLocals", "program.mts"]);
  return JSON.parse(node(project, ["program.mjs"]));
}
