import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { CHECKOUT } from "./checkout.ts";

export interface Call {
  args: string[];
  input?: string;
  env?: Record<string, string>;
  /** The instant at which the program's clock starts. */
  now: string;
}

function clockFrom(now: string): string {
  const code = `const Real = Date, shift = ${Date.parse(now)} - Real.now();
    globalThis.Date = class extends Real {
      constructor(...given) { super(...(given.length ? given : [Date.now()])); }
      static now() { return Real.now() + shift; }
    };`;
  return `data:text/javascript,${encodeURIComponent(code)}`;
}

/** Runs the built command line on pipes, offline and in UTC, in its home folder. */
export function runWordie(home: string, { args, input = "", env, now }: Call) {
  const bin = join(CHECKOUT, "apps", "cli", "dist", "wordie.js");
  const { PATH, SystemRoot } = process.env;
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    ["--import", clockFrom(now), bin, ...args],
    {
      cwd: home,
      env: { PATH, SystemRoot, TZ: "UTC", WORDIE_HOME: home, WORDIE_OFFLINE: "1", ...env },
      encoding: "utf8",
      input,
      timeout: 60_000,
    },
  );
  if (status === null) throw error ?? new Error(stderr);
  return { status, stdout, stderr };
}

/** The objects of `--json` output: one on each line, or one over many. */
export function objectsIn(stdout: string): unknown[] {
  try {
    return [JSON.parse(stdout)];
  } catch {
    return stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }
}
