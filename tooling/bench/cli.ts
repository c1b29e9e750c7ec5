// Times the built CLI as whole processes: its start, with and without years of saved games.
// Usage: tsx --conditions=wordie-source bench/cli.ts [--runs N] [--cli FILE]
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { writeRecords } from "@wordie/core";
import { playedGames } from "./cli-games.ts";

const SAVED_GAMES = 20_000;
const PROMPT = /(guess|letter)[^\n]*: $/i;

const { values } = parseArgs({
  options: { runs: { type: "string", default: "31" }, cli: { type: "string" } },
});
const runs = Number(values.runs);
const cli = values.cli
  ? resolve(process.env.INIT_CWD ?? ".", values.cli)
  : fileURLToPath(new URL("../../apps/cli/dist/wordie.js", import.meta.url));
if (!existsSync(cli) || !(runs >= 1)) {
  console.error("Build the CLI with `npx pnpm@10 build`, and give --runs a number of 1 or more.");
  process.exit(1);
}
const scratch = mkdtempSync(join(tmpdir(), "wordie-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const newHome = () => mkdtempSync(join(scratch, "home-"));

// These slow a bare Node as much as the CLI, which would flatter every ratio.
const { NODE_EXTRA_CA_CERTS: _certificates, NODE_OPTIONS: _options, ...inherited } = process.env;

interface Expected {
  status?: number;
  /** Stop the clock at the game's first prompt, and then type this. */
  atPrompt?: string;
}

function timed(args: string[], home: string, { status = 0, atPrompt }: Expected = {}) {
  const env = { ...inherited, WORDIE_OFFLINE: "1", WORDIE_HOME: home };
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

/** Takes turns between the tasks, so that a busy moment slows them all alike. */
async function medians(count: number, tasks: (() => Promise<number>)[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let run = 0; run < count; run++) {
    for (const [i, task] of tasks.entries()) times[i]?.push(await task());
  }
  return times.map((list) => list.sort((a, b) => a - b)[Math.floor(count / 2)] ?? Number.NaN);
}

const wordie = (home: string, ...args: string[]) => timed([cli, ...args], home);
/** Gives the game up, so that the next start comes after a save, as a player's does. */
const newGame = (home: string) => timed([cli, "--yes", "--plain"], home, { atPrompt: "!\n" });
/** Leaves before the first move, so that the daily is still new for the next start. */
const newDaily = (home: string) =>
  timed([cli, "--daily", "--yes", "--plain"], home, { atPrompt: "", status: 1 });

const [full, exported, huge] = [newHome(), join(scratch, "games.json"), join(scratch, "huge.json")];
writeFileSync(exported, writeRecords(await playedGames(SAVED_GAMES, new Date())));
writeFileSync(huge, "");
truncateSync(huge, 101 * 2 ** 20);

const importing = await wordie(full, "stats", "import", exported);
const [bare = 0, empty = 0, busy = 0, emptyDaily = 0, busyDaily = 0] = await medians(runs, [
  () => timed(["-e", "0"], full),
  () => newGame(newHome()),
  () => newGame(full),
  () => newDaily(newHome()),
  () => newDaily(full),
]);
const [opening = 0, rebuilding = 0, refusing = 0] = await medians(Math.min(runs, 5), [
  () => newGame(full).then(() => wordie(full, "stats")),
  () => {
    rmSync(join(full, "index"), { recursive: true });
    return wordie(full, "stats");
  },
  () => timed([cli, "stats", "import", huge], full, { status: 1 }),
]);
const exporting = await wordie(full, "stats", "export", join(scratch, "again.json"));

function row(name: string, milliseconds: number, against = "", met?: boolean): void {
  const verdict = met === undefined ? "" : met ? ": met" : ": MISSED";
  const line = `${name.padEnd(42)}${milliseconds.toFixed(0).padStart(6)} ms  ${against}${verdict}`;
  console.log(line.trimEnd());
}

function ratioRow(name: string, milliseconds: number, base: number, target: number): void {
  const ratio = milliseconds / base;
  row(name, milliseconds, `${ratio.toFixed(2)}x the line above, target ${target}`, ratio <= target);
}

console.log(`The command line on Node ${process.version}, medians of ${runs} interleaved runs`);
row("node -e 0", bare);
ratioRow("first prompt, no saved games", empty, bare, 2);
ratioRow("first prompt, 20,000 saved games", busy, empty, 1.25);
row("the daily's first prompt, no saved games", emptyDaily);
ratioRow("the daily's, 20,000 saved games", busyDaily, emptyDaily, 1.25);
row("statistics of 20,000 games", opening, "target 1000 ms", opening <= 1000);
row("the same, with the index deleted", rebuilding);
row("importing 20,000 games (one run)", importing);
row("exporting them (one run)", exporting);
row("refusing a 101 MB import", refusing);

const root = fileURLToPath(new URL("../..", import.meta.url));
const tarball = join(scratch, "cli.tgz");
const pack = [join(root, "node_modules", "pnpm", "bin", "pnpm.cjs"), "pack", "--out", tarball];
execFileSync(process.execPath, pack, { cwd: join(root, "apps", "cli"), stdio: "pipe" });
const megabytes = statSync(tarball).size / 1e6;
const verdict = megabytes < 3 ? "met" : "MISSED";
console.log(
  `${"the tarball".padEnd(42)}${megabytes.toFixed(2).padStart(6)} MB  target 3: ${verdict}`,
);
