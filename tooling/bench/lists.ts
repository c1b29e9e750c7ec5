// Times the built CLI reading long lists, and finds the most memory that it takes.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builds, flags, runParts } from "./arguments.ts";
import { newHome, scratch } from "./cli-runs.ts";
import { inTurns, percentile, report } from "./report.ts";

const { own } = builds("apps/cli/dist/wordie.js");
if (!flags.data) {
  console.log("Skipped: give --data, a folder with words.txt.");
  process.exit();
}
const words = readFileSync(join(flags.data, "words.txt"), "utf8").match(/\S+/g) ?? [];

const GAUGE = join(scratch, "gauge.cjs");
writeFileSync(GAUGE, 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));');

function run(args: readonly string[]) {
  const env = { WORDIE_OFFLINE: "1", WORDIE_HOME: newHome() };
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["-r", GAUGE, own, ...args], {
    env,
    input: "!\n",
    stdio: ["pipe", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`wordie ${args.join(" ")} failed: ${stderr}`);
  const kibibytes = Number(stderr.trim().split("\n").at(-1));
  return { time: performance.now() - start, megabytes: (kibibytes * 1024) / 1e6 };
}

/** So many copies of the words, each with an ending of its own so that they are no mere repeats. */
function fileOf(copies: number, layOut: (words: string[]) => string): string {
  const ending = (copy: number) =>
    copy > 0 ? [...String(copy)].map((digit) => "qxzjvkwfyb"[Number(digit)]).join("") : "";
  const all = Array.from({ length: copies }, (_, copy) => words.map((word) => word + ending(copy)));
  const path = join(scratch, `${copies}.txt`);
  writeFileSync(path, layOut(all.flat()));
  return path;
}

const LAYOUTS: Record<string, (words: string[]) => string> = {
  "on one line": (all) => all.join(" "),
  "one to a line": (all) => all.join("\r\n"),
  "as word,clue": (all) =>
    `word,clue\n${all.map((word, i) => `${word},clue number ${i}`).join("\n")}`,
};

const COMMANDS = { "words read": ["words", "read", "--json"], hangman: ["hangman", "--words"] };

async function tenfold(): Promise<void> {
  for (const [layout, layOut] of Object.entries(LAYOUTS)) {
    const files = [fileOf(1, layOut), fileOf(10, layOut)];
    for (const [name, command] of Object.entries(COMMANDS)) {
      const runs = await inTurns(
        flags.quick ? 1 : 5,
        files.map((file) => () => run([...command, file])),
      );
      const [once = 0, ten = 0] = runs.map((each) =>
        percentile(
          each.map(({ time }) => time),
          0.5,
        ),
      );
      const memory = Math.max(...runs.flat().map(({ megabytes }) => megabytes));
      report(`${name}, words.txt ${layout}`, once, "ms");
      report("  ten times as many words", ten / once, "x", 12);
      report("  their memory", memory, "MB", 300);
    }
  }
}

async function largest(): Promise<void> {
  const file = fileOf(90, (all) => all.join("\n").slice(0, 50_000_000));
  for (const [name, command] of Object.entries(COMMANDS)) {
    const { time, megabytes } = run([...command, file]);
    report(`${name}, 50 MB of different words`, time, "ms");
    report("  its memory", megabytes, "MB");
  }
}

await runParts("lists", { tenfold, largest });
