import { writeGame } from "@wordie/core";
import { expect, test } from "vitest";
import { copyIn, dailyOf, gameOf, store } from "./support/games.ts";
import { openTerminal } from "./support/pty.ts";
import { newFolder, wordie } from "./support/run.ts";

const HANGMAN = { game: "hangman", guesses: 8, hints: false, evil: false };
const now = "2026-03-09T12:00:00Z";
const env = { TZ: "UTC" };

const GAMES = [
  dailyOf("2026-03-07", "shake", "crane shake"),
  dailyOf("2026-03-08", "night", "crane might night"),
  gameOf("perky", "crane !"),
  gameOf("moist", "crane moist", { rules: { hard: true } }),
  gameOf("zebra", "crane"),
  gameOf("fig", "e f i g", { rules: HANGMAN }),
];
const played = () => ({ home: store(newFolder(), ...GAMES), now, env });

test("with no games, statistics say how to get some", async () => {
  const run = await wordie(["stats"]);
  expect([run.status, run.stdout]).toEqual([0, expect.stringContaining("No games yet")]);
});

test("each game and mode has its tally, its spread and its history", async () => {
  const { stdout } = await wordie(["stats"], played());
  expect(stdout).toMatch(/All +4 +3 \(75%\) +1 \(best 2\) +2 \(best 2\)/);
  expect(stdout).toMatch(/Daily +2 +2 \(100%\)/);
  expect(stdout).toMatch(/Hard +1 +1 \(100%\)/);
  expect(stdout).toMatch(/ 1 0\n +2 █{40} 2\n +3 █{20} 1\n/);
  expect(stdout).toMatch(new RegExp(`2026-03-08 +Daily #67 +won in 3 +NIGHT +${GAMES[1].id}`));
  expect(stdout).toMatch(/Hangman\n[\s\S]*won, 1 miss +FIG/);
  expect(stdout).not.toContain("Durdle");
});

test.each([[[]], [["--all"]], [["--json"]]])(
  "an unfinished game is listed without its secret (%s)",
  async (flags) => {
    const { stdout } = await wordie(["stats", ...flags], played());
    expect(stdout).toMatch(new RegExp(`unfinished.*${GAMES[4].id}`, "is"));
    expect(stdout).not.toMatch(/zebra/i);
  },
);

test("one game and one mode can be picked out", async () => {
  const run = await wordie(["stats", "--json", "--game", "wordie", "--mode", "daily"], played());
  const { games } = JSON.parse(run.stdout);
  expect(Object.keys(games)).toEqual(["wordie"]);
  expect(games.wordie).toMatchObject({
    played: 2,
    spread: { 2: 1, 3: 1 },
    dayStreak: { current: 2, best: 2 },
    history: [{ secrets: ["night"] }, { secrets: ["shake"] }],
    unfinished: [],
  });
});

test.each([
  [["--game", "chess"], "wordie, durdle or hangman"],
  [["--mode", "easy"], "daily, past-daily"],
  [["exprot"], "export"],
])("stats %s is wrong usage", async (args, advice) => {
  const run = await wordie(["stats", ...args]);
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining(advice)]);
});

test("the history is cut to the latest games unless all are asked for", async () => {
  const games = Array.from({ length: 9 }, () => gameOf("perky", "perky"));
  const home = store(newFolder(), ...games);
  expect((await wordie(["stats"], { home })).stdout.match(/PERKY/g)).toHaveLength(5);
  expect((await wordie(["stats", "--all"], { home })).stdout.match(/PERKY/g)).toHaveLength(9);
});

test("a damaged file is named, without its control characters, and the rest counts", async () => {
  const launch = played();
  const spoilt = { ...gameOf("perky", "perky"), version: 1, "\x1b[2Jkey": 1 };
  copyIn(launch.home, "a\u202eb\x9b.json", JSON.stringify(spoilt));
  copyIn(launch.home, "new.json", writeGame(gameOf("perky", "perky")).replace(":2,", ":3,"));
  const run = await wordie(["stats"], launch);
  expect([run.status, run.stdout]).toEqual([0, expect.stringMatching(/All +4/)]);
  expect(run.stderr).toMatch(/new\.json: it is from a newer release/);
  expect(run.stderr).toMatch(/is damaged/);
  expect(run.stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});

test.each([80, 40])("statistics fit %i columns", async (columns) => {
  const long = "pneumonoultramicroscopic";
  const launch = played();
  store(launch.home, gameOf(long, "!", { rules: HANGMAN, id: "mm7gmbk0-6epy2aizu5" }));
  const terminal = openTerminal(["stats"], { ...launch, columns, rows: 100 });
  await terminal.sees("--resume");
  const { active } = terminal.screen.buffer;
  const lines = Array.from({ length: active.length }, (_, i) => active.getLine(i));
  expect(lines.filter((line) => line.isWrapped)).toEqual([]);
});
