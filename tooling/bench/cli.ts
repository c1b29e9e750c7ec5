// Times the built CLI as whole processes: its start, and its work on years of saved games.
import { execFileSync } from "node:child_process";
import { rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeRecords } from "@wordie/core";
import { ROOT } from "../test/support/checkout.ts";
import { PNPM } from "../test/support/install.ts";
import { builds, flags, runParts } from "./arguments.ts";
import { playedGames } from "./cli-games.ts";
import { newDaily, newGame, newHome, scratch, timed } from "./cli-runs.ts";
import { medians, report } from "./report.ts";

const { own, other } = builds("apps/cli/dist/wordie.js");
const runs = flags.quick ? 5 : 31;

async function exportOf(count: number): Promise<string> {
  const file = join(scratch, `${count}.json`);
  writeFileSync(file, writeRecords(await playedGames(count, new Date())));
  return file;
}

/** A build's ways to start. Each home is used once first, so that its caches are warm. */
async function startsOf(cli: string, saves: string) {
  const [empty, full] = [newHome(), newHome()];
  await timed([cli, "stats", "import", saves], full);
  const starts = [
    () => timed([cli, "--yes", "--plain"], empty, { atPrompt: "", status: 1 }),
    () => newGame(cli, full),
    () => newDaily(cli, empty),
    () => newDaily(cli, full),
    () => newGame(cli, newHome()),
  ];
  for (const start of starts) await start();
  return starts;
}

const STARTS = [
  "first prompt, no saved games",
  "first prompt, 2,000 saved games",
  "the daily's, no saved games",
  "the daily's, 2,000 saved games",
  "first prompt, in a new home each time",
];

async function start(): Promise<void> {
  const saves = await exportOf(2000);
  const [bare = 0, ...times] = await medians(runs, [
    () => timed(["-e", "0"], scratch),
    ...(await startsOf(own, saves)),
    ...(other ? await startsOf(other, saves) : []),
  ]);
  console.log(`To the first prompt, medians of ${runs} interleaved runs`);
  report("node -e 0", bare, "ms");
  for (const [index, name] of STARTS.entries()) {
    const [time = 0, others] = [times[index], times[index + STARTS.length]];
    report(name, time, "ms");
    report("  against a bare Node", time / bare, "x");
    if (others)
      report(`  against the other build's ${others.toFixed(0)} ms`, time / others, "x", 1.25);
  }
}

async function records(): Promise<void> {
  const [full, huge] = [newHome(), join(scratch, "huge.json")];
  const wordie = (...args: string[]) => timed([own, ...args], full);
  writeFileSync(huge, "");
  truncateSync(huge, 101 * 2 ** 20);

  const importing = await wordie("stats", "import", await exportOf(20_000));
  const [starting = 0, opening = 0, rebuilding = 0, refusing = 0] = await medians(5, [
    () => newGame(own, full),
    () => wordie("stats"),
    () => {
      rmSync(join(full, "index"), { recursive: true });
      return wordie("stats");
    },
    () => timed([own, "stats", "import", huge], full, { status: 1 }),
  ]);
  console.log("With 20,000 saved games, medians of 5 interleaved runs");
  report("first prompt", starting, "ms");
  report("statistics", opening, "ms", 1000);
  report("the same, with the index deleted", rebuilding, "ms");
  report("importing them (one run)", importing, "ms");
  report("exporting them (one run)", await wordie("stats", "export", "again.json"), "ms");
  report("refusing a 101 MB import", refusing, "ms");

  const tarball = join(scratch, "cli.tgz");
  const cwd = join(ROOT, "apps", "cli");
  execFileSync(process.execPath, [PNPM, "pack", "--out", tarball], { cwd, stdio: "pipe" });
  report("the tarball", statSync(tarball).size / 1000, "KB", 6000);
}

await runParts("cli", { start, records });
