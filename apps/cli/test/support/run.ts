import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";

export const BIN = join(inject("folder"), "dist", "wordie.js");

const OF_THIS_TERMINAL =
  /^(WORDIE_.*|.*COLOR.*|TERM_.*|CI|LANG|LC_.*|\w+_proxy|NODE_OPTIONS|TMUX|SSH_.*)$/i;

export interface Launch {
  /** `WORDIE_HOME`, and the working folder unless `cwd` is given. A new one if left out. */
  home?: string;
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** The instant at which the program's clock starts. */
  now?: string;
  /** JavaScript to run before the program. */
  preload?: string;
}

/** An empty folder, removed when the run ends. */
export function newFolder(): string {
  return mkdtempSync(join(inject("folder"), "home-"));
}

function clockFrom(now: string): string {
  return `const Real = Date, shift = ${Date.parse(now)} - Real.now();
    globalThis.Date = class extends Real {
      constructor(...given) { super(...(given.length ? given : [Date.now()])); }
      static now() { return Real.now() + shift + (globalThis.skipped ?? 0); }
    };`;
}

/** The arguments of `node`, the working folder and an offline environment without colour flags. */
export function commandFor(args: string[], launch: Launch) {
  const { home = newFolder(), cwd = home, now, preload } = launch;
  const inherited = Object.entries(process.env).filter(([name]) => !OF_THIS_TERMINAL.test(name));
  const own = { WORDIE_HOME: home, WORDIE_OFFLINE: "1", TERM: "xterm-256color", ...launch.env };
  const env = Object.entries({ ...Object.fromEntries(inherited), ...own });
  const imports = [now && clockFrom(now), preload].flatMap((code) =>
    code ? ["--import", `data:text/javascript,${encodeURIComponent(code)}`] : [],
  );
  return {
    args: [...imports, BIN, ...args],
    cwd,
    env: Object.fromEntries(env.filter(([, value]) => value !== undefined)),
  };
}

/** Starts `wordie` on pipes, for a test that talks to it or stops it. */
export function start(args: string[], launch: Launch = {}) {
  const command = commandFor(args, launch);
  const child = spawn(process.execPath, command.args, { cwd: command.cwd, env: command.env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // The program may end before it has read all of its input.
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  const done = new Promise<typeof output & { status: number | null; signal: string | null }>(
    (resolve) => child.on("close", (status, signal) => resolve({ ...output, status, signal })),
  );
  return { child, output, done };
}

/** Runs `wordie` to its end on pipes. */
export function wordie(args: string[], launch: Launch & { input?: string | Uint8Array } = {}) {
  const { child, done } = start(args, launch);
  child.stdin.end(launch.input ?? "");
  return done;
}

/** The objects of `--json` output. */
export function objectsIn(stdout: string) {
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
