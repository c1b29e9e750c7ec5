import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeGame, writeRecords } from "@wordie/core";
import { expect, test } from "vitest";
import { copyIn, dailyOf, gameOf, guessesIn, savedIn, store, withGuess } from "./support/games.ts";
import { newFolder, objectsIn, wordie } from "./support/run.ts";
import { openGame, rowOf } from "./support/screen.ts";

function player(home = newFolder()) {
  let minute = 10;
  const launch = () => ({ home, now: `2026-03-09T12:${minute++}:00Z`, env: { TZ: "UTC" } });
  const run = (line: string, guesses = "") =>
    wordie(line.split(" "), { ...launch(), input: guesses.replaceAll(" ", "\n") });
  return {
    home,
    run,
    stats: async () => JSON.parse((await run("stats --json")).stdout).games.wordie,
    imports(text: string) {
      writeFileSync(join(home, "in.json"), text);
      return run("stats import in.json");
    },
  };
}

test("a save that was cut short is restored by an import, and can be played on", async () => {
  const { home, run, imports, stats } = player();
  const game = gameOf("perky", "crane");
  copyIn(home, `${game.id}.json`, writeGame(game).slice(0, 99));
  await imports(writeRecords([game]));
  expect(await run("--resume --json", "perky")).toMatchObject({ status: 0, stderr: "" });
  expect(await stats()).toMatchObject({ won: 1, unfinished: [] });
});

test("a daily that release 2's site mislabelled is imported, won, and has its streak day", async () => {
  const text = readFileSync(new URL("fixtures/clue-as-version-1.json", import.meta.url), "utf8");
  const { id, moves } = JSON.parse(text);
  const imported = player();
  expect(await imported.imports(text)).toMatchObject({ status: 0, stderr: "" });
  const copied = newFolder();
  copyIn(copied, `${id}.json`, text);
  for (const home of [imported.home, copied]) {
    const launch = { home, now: "2026-12-29T22:00:00Z", env: { TZ: "UTC" } };
    const input = [..."curtain"].join("\n");
    expect(await wordie(["hangman", "--daily", "--json"], { ...launch, input })).toMatchObject({
      status: 0,
      stderr: `Clue: ${moves[0].clue}\n`,
    });
    const { games } = JSON.parse((await wordie(["stats", "--json"], launch)).stdout);
    expect(games.hangman).toMatchObject({ played: 1, won: 1, dayStreak: { current: 1 } });
    const stored = JSON.parse(readFileSync(join(home, "games", `${id}.json`), "utf8"));
    expect([stored.version, stored.moves[0]]).toEqual([2, moves[0]]);
  }
});

test("play goes on from the diverged copy that was shown, and the other is kept", async () => {
  const begun = gameOf("perky", "crane");
  const { home, run } = player(store(newFolder(), withGuess(begun, "moist")));
  const longer = {
    ...withGuess(withGuess(begun, "build"), "storm"),
    playedAt: "2026-03-09T11:00:00.000Z",
  };
  copyIn(home, `${begun.id} (conflicted copy).json`, writeGame(longer));
  const { stdout, stderr } = await run("--resume --json", "perky");
  const played = objectsIn(stdout).map(({ event, guess }) => guess ?? event);
  expect([played.join(" "), stderr]).toEqual(["start crane build storm perky end", ""]);
  const saved = (await savedIn(home)).map((game) => guessesIn(game).join(" "));
  expect(saved.sort()).toEqual(["crane build storm perky", "crane moist"]);
});

test("copies that parted ways are both kept in either order, and the player is told", async () => {
  const textOf = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8");
  const exports = [];
  for (const [first, second] of [
    ["won", "gaveup"],
    ["gaveup", "won"],
  ]) {
    const { home, imports, stats } = player();
    await imports(textOf(first));
    expect((await imports(textOf(second))).stderr).toContain("Both copies are kept");
    const { played, history } = await stats();
    expect([played, history.map(({ status }) => status).sort()]).toEqual([1, ["lost", "won"]]);
    exports.push(await savedIn(home));
  }
  expect(exports[0]).toEqual(exports[1]);
});

test("giving up a leftover of a daily that was won dismisses it, and the win stands", async () => {
  const leftover = dailyOf("2026-03-09", "perky", "moist");
  const { run, imports, stats } = player(
    store(newFolder(), dailyOf("2026-03-09", "perky", "perky")),
  );
  await imports(writeRecords([leftover]));
  expect((await run("stats")).stdout).toMatch(/on turn 2 +not counted.*Dismiss a leftover/s);
  expect((await run(`--resume ${leftover.id}`, "!")).stdout).toContain("will not count");
  expect(await stats()).toMatchObject({
    played: 1,
    won: 1,
    dayStreak: { current: 1 },
    unfinished: [],
  });
  expect((await run("stats")).stdout).toMatch(/lost +PERKY +not counted/);
});

test.each(["seed", "challenge"])(
  "a %s deals again, but a replay is not counted",
  async (source) => {
    const { run, stats } = player();
    const line = `--json --${source} ${(await run("challenge perky")).stdout.trim()}`;
    const [secret] = objectsIn((await run(line, "!")).stdout).at(-1).secrets;
    const replay = await run(line, secret);
    expect(objectsIn(replay.stdout).at(-1)).toMatchObject({ result: "won", guesses: 1 });
    expect(replay.stderr).toContain("will not count");
    const { played, won, history } = await stats();
    expect([played, won, history.filter(({ counts }) => counts)]).toMatchObject([
      1,
      0,
      [{ status: "lost" }],
    ]);
  },
);

test("a remembered limit applies only where it fits, and returns in the next game", async () => {
  const { run } = player();
  await run("prefs set turns 6");
  expect((await run("--yes --seed 7", "! y")).stdout.match(/Wordie: .*/g)).toEqual(
    Array(2).fill("Wordie: 5 letters, 6 turns."),
  );
  await run("prefs set boards 8");
  expect(objectsIn((await run("--json")).stdout)[0]).toMatchObject({ boards: 8, turns: 13 });
  expect(objectsIn((await run("--json --daily")).stdout)[0]).toMatchObject({ boards: 1, turns: 6 });
});

test("a preference that the menu turned off stays off when playing again", async () => {
  const { home, run } = player();
  await run("prefs set hard on");
  const { stdout } = await wordie(["menu"], { home: home, input: "hard off\n\n!\ny\n" });
  expect(stdout).toContain("Wordie, 5 letters, 5 turns, hard mode: hard off");
  expect(stdout.match(/^Wordie: .*/gm)).toEqual(Array(2).fill("Wordie: 5 letters, 5 turns."));
});

test("30 MB of empty objects are refused in little memory, imported or among the games", async () => {
  const home = store(newFolder(), gameOf("perky", "perky"));
  const junk = `{"format":"wordie-records","version":1,"games":[${"{},".repeat(1e7)}{}]}`;
  const path = copyIn(home, "junk.json", junk);
  const launch = { home, env: { NODE_OPTIONS: "--max-old-space-size=128" } };
  const imported = await wordie(["stats", "import", path], launch);
  expect([imported.status, imported.stderr]).toEqual([
    1,
    expect.stringContaining("no Wordie records"),
  ]);
  const stats = await wordie(["stats"], launch);
  expect([stats.stdout, stats.stderr]).toEqual([
    expect.stringContaining("PERKY"),
    expect.stringContaining("junk.json"),
  ]);
});

test("two terminals on a seed play one game, and asking for it once it is over replays it", async () => {
  const home = newFolder();
  const open = () => openGame("--seed x", { home });
  const [here, there] = await Promise.all([open(), open()]);
  here.type("xylyl\r");
  await here.sees(/T +· +U/);
  there.type("crwth\r");
  expect(await there.sees("another window")).toMatch(rowOf("xylyl"));
  there.type("!y");
  await there.sees("You gave up");
  const again = await open();
  await again.sees("will not count");
  again.type("crwth\r!y");
  await again.sees("You gave up");
  expect((await savedIn(home)).map(guessesIn)).toEqual([["xylyl"], ["crwth"]]);
});
