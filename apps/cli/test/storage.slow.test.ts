import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeRecord } from "@wordie/core/records";
import { loadCommon } from "@wordie/words";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../src/platform/storage/store.ts";
import { gameOf, guessesIn, savedIn, store } from "./support/games.ts";
import { commandFor, newFolder, objectsIn, start, wordie } from "./support/run.ts";

const WORDS = await loadCommon(5);

/** The events that were written whole. */
const eventsOf = ({ stdout }) => objectsIn(stdout.slice(0, stdout.lastIndexOf("\n") + 1));
const shownIn = (output) => eventsOf(output).filter(({ event }) => event === "guess");

function until(condition: () => boolean) {
  return vi.waitUntil(condition, { timeout: 100_000, interval: 10 });
}

/** Games that are all waiting for their next line. */
async function waiting(count: number, args: string[], launch) {
  const runs = Array.from({ length: count }, () => start([...args, "--json"], launch));
  await until(() => runs.every(({ output }) => eventsOf(output).length > 0));
  return runs;
}

test("no acknowledged move or finished game is lost in 200 kills", {
  timeout: 600_000,
}, async () => {
  const home = newFolder();
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  // Each game is known by its first guess. The kill comes so many events and a moment into it.
  const plans = WORDS.slice(0, 200).map((first) => ({
    guesses: [first, ...WORDS.slice(200, 206)],
    events: 1 + Math.floor(random() * 9),
    pause: random() * 3,
  }));
  const killed = [];
  async function playAndKill() {
    for (let plan = plans.pop(); plan; plan = plans.pop()) {
      const { guesses, events, pause } = plan;
      const { child, output, done } = start(["durdle", "--json"], { home });
      child.stdout.on("data", () => {
        if (child.killed || eventsOf(output).length < events) return;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
        child.kill("SIGKILL");
      });
      child.stdin.end(`${guesses.join("\n")}\n!\n`);
      killed.push({ first: guesses[0], ...(await done) });
    }
  }
  await Promise.all([playAndKill(), playAndKill(), playAndKill()]);

  const dealt = await openStore(home).dealt();
  const games = await savedIn(home);
  const stats = JSON.parse((await wordie(["stats", "--json"], { home })).stdout);
  const finished = stats.games.durdle.history.map(({ id }) => id);
  for (const run of killed) {
    const shown = shownIn(run).map(({ guess }) => guess);
    const game = games.find((saved) => guessesIn(saved)[0] === run.first);
    expect(game ? guessesIn(game).slice(0, shown.length) : []).toEqual(shown);
    if (eventsOf(run).at(-1).event === "end") expect(finished).toContain(game.id);
    expect(run.stderr).not.toContain("cannot be saved");
  }
  expect(stats.problems).toEqual([]);
  expect(dealt.toSorted()).toEqual(games.flatMap(({ secrets }) => secrets).sort());
  expect(stats.games.durdle.unfinished.length).toBeGreaterThan(0);
  expect(killed).toHaveLength(200);
});

test("16 games that finish at once are all in the statistics", async () => {
  const home = newFolder();
  const runs = await waiting(16, [], { home });
  for (const { child } of runs) child.stdin.end("!\n");
  const ends = await Promise.all(runs.map(({ done }) => done));
  const secrets = ends.flatMap((run) => eventsOf(run).at(-1).secrets);
  expect((await openStore(home).dealt()).sort()).toEqual(secrets.sort());
  const { stdout } = await wordie(["stats", "--json"], { home });
  expect(JSON.parse(stdout).games.wordie.played).toBe(16);
});

test.each([
  [
    "the same game",
    ["durdle", "--resume"],
    [gameOf("zebra", "crane", { rules: { game: "durdle", turns: null } })],
  ],
  ["a new daily", ["durdle", "--daily", "2026-01-02"], []],
])(
  "terminals that race on %s share one game, and show only moves that it has",
  async (_, args, games) => {
    const home = store(newFolder(), ...games);
    const runs = await waiting(4, args, { home, now: "2026-03-09T12:00:00Z" });
    for (const [i, { child }] of runs.entries()) {
      child.stdin.end(`${WORDS.slice(i * 25, i * 25 + 25).join("\n")}\n`);
    }
    const ends = await Promise.all(runs.map(({ done }) => done));
    const saved = await savedIn(home);
    expect(saved).toHaveLength(1);
    const shown = new Set(ends.flatMap(shownIn).map(({ guess }) => guess));
    expect([...shown].sort()).toEqual(guessesIn(saved[0]).sort());
    const told = ends.map(({ stderr }) => stderr).join("");
    expect(told).toContain("another window");
    expect(told).not.toContain("cannot be saved");
  },
);

test("a draft left by a killed process blocks nothing, and is cleared away", async () => {
  const home = newFolder();
  const game = gameOf("perky", "crane");
  await openStore(home).save(writeRecord(game), (offered) => offered);
  writeFileSync(join(home, "games", ".drafts", `.${game.id}.1-x.draft`), '{"version":1,"id"');
  await wordie(["--resume", "--json"], { home, input: "perky\n" });
  expect((await savedIn(home)).map(guessesIn)).toEqual([["crane", "perky"]]);
  expect(readdirSync(join(home, "games", ".drafts"))).toEqual([]);
});

/** Runs with room for one block of 512 bytes in any file, which needs no privileges. */
function onFullDisk(args: string[], home: string, input = "") {
  const { args: own, ...options } = commandFor(args, { home });
  const limited = ["-c", 'ulimit -f 1 && exec "$@"', "sh", process.execPath, ...own];
  return spawnSync("sh", limited, { ...options, input, encoding: "utf8" });
}

test("on a full disk the game goes on and says so, and what was saved stays whole", async () => {
  const earlier = gameOf("perky", "crane perky");
  const home = store(newFolder(), earlier);
  const guesses = WORDS.slice(0, 60);
  const input = `${guesses.join("\n")}\nzebra\n`;
  const run = onFullDisk(["durdle", "--json", "--word", "zebra"], home, input);
  expect([run.status, eventsOf(run).at(-1).result]).toEqual([0, "won"]);
  expect(run.stderr.match(/cannot be saved.*file size limit/g)).toHaveLength(1);
  const saved = await savedIn(home);
  expect(saved).toContainEqual(earlier);
  const kept = guessesIn(saved.find(({ id }) => id !== earlier.id));
  expect(kept.length).toBeGreaterThan(5);
  expect(kept).toEqual(guesses.slice(0, kept.length));
  expect((await wordie(["stats"], { home })).stderr).toBe("");
});

test("on a full disk an export fails, and the earlier export stays whole", async () => {
  const home = store(newFolder(), gameOf("perky", "perky"));
  await wordie(["stats", "export", "out.json"], { home });
  store(home, ...WORDS.slice(0, 5).map((word) => gameOf(word, word)));
  const run = onFullDisk(["stats", "export", "out.json"], home);
  expect([run.status, run.stderr]).toEqual([1, expect.stringContaining("Cannot write out.json")]);
  const { stdout } = await wordie(["stats", "import", join(home, "out.json"), "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ added: 1, problems: [] });
  expect(readdirSync(home).filter((name) => name.endsWith(".draft"))).toEqual([]);
});

test("in a read-only home games play, say they are not saved, and statistics open", async () => {
  const home = store(newFolder(), gameOf("perky", "crane perky"));
  const folders = [home, join(home, "games")];
  chmodSync(join(home, ".."), 0o755);
  for (const folder of folders) chmodSync(folder, 0o555);
  onTestFinished(() => {
    for (const folder of folders) chmodSync(folder, 0o755);
  });
  // Permissions do not hold the superuser back.
  const launch = { home, preload: "if (process.getuid?.() === 0) process.setuid(65534)" };
  const run = await wordie(["--json", "--word", "shake"], { ...launch, input: "crane\nshake\n" });
  expect([run.status, eventsOf(run).at(-1).result]).toEqual([0, "won"]);
  expect(run.stderr.match(/cannot be saved.*permission denied/g)).toHaveLength(1);
  const { stdout } = await wordie(["stats", "--json"], launch);
  expect(JSON.parse(stdout).games.wordie).toMatchObject({ played: 1, won: 1 });
});
