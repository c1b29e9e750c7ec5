// Runs a built CLI as a whole process, and times it.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PROMPT = /(guess|letter)[^\n]*: $/i;

export const scratch = mkdtempSync(join(tmpdir(), "wordie-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const newHome = () => mkdtempSync(join(scratch, "home-"));

// These slow a bare Node as much as the CLI, which would flatter every ratio.
const { NODE_EXTRA_CA_CERTS: _certificates, NODE_OPTIONS: _options, ...inherited } = process.env;

interface Expected {
  status?: number;
  /** Stop the clock at the game's first prompt, and then type this. */
  atPrompt?: string;
  /** Lets a paired device sync unasked. Give it only to a command that fetches no past answers. */
  online?: boolean;
}

export function timed(
  args: string[],
  home: string,
  { status = 0, atPrompt, online }: Expected = {},
) {
  const env = {
    ...inherited,
    WORDIE_OFFLINE: online ? "" : "1",
    WORDIE_ANSWERS_URL: online ? "http://127.0.0.1:0/" : undefined,
    WORDIE_HOME: home,
  };
  const start = performance.now();
  const child = spawn(process.execPath, args, { env, cwd: scratch, timeout: 600_000 });
  let [stdout, stderr, promptAt] = ["", "", 0];
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  child.stdout.on("data", (text) => {
    stdout += text;
    if (atPrompt === undefined || promptAt || !PROMPT.test(stdout)) return;
    promptAt = performance.now();
    child.stdin.end(atPrompt);
  });
  return new Promise<number>((resolve, reject) => {
    child.on("close", (code) => {
      if (code === status) resolve((promptAt || performance.now()) - start);
      else reject(new Error(`node ${args.join(" ")} ended with status ${code}: ${stderr}`));
    });
  });
}

/** Gives the game up, so that the next start comes after a save, as a player's does. */
export const newGame = (cli: string, home: string) =>
  timed([cli, "--yes", "--plain"], home, { atPrompt: "!\n" });

/** Leaves before the first move, so that the daily is still new for the next start. */
export const newDaily = (cli: string, home: string) =>
  timed([cli, "--daily", "--yes", "--plain"], home, { atPrompt: "", status: 1 });
