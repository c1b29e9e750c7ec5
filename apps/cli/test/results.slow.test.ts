import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { newFolder, wordie } from "./support/run.ts";

const history = (name: string) =>
  join(import.meta.dirname, "../../../packages/play/test/fixtures", name);
const json = async (home: string, ...args: string[]) =>
  JSON.parse((await wordie([...args, "--json"], { home })).stdout);

test("a chat and the Times' statistics join the records, and move to another device", async () => {
  const [home, other] = [newFolder(), newFolder()];
  const asked = await wordie(["stats", "import", history("chat-android.txt")], { home });
  expect([asked.status, asked.stderr]).toEqual([2, expect.stringContaining("--as NAME")]);
  const chat = await json(home, "stats", "import", history("chat-android.txt"), "--as", "Player A");
  expect(chat).toMatchObject({ added: 2, as: "Player A" });
  const file = join(other, "backup.json");
  await json(home, "stats", "export", file);
  await json(other, "stats", "import", history("nyt-legacy-stats.json"));
  await json(other, "stats", "export", file);
  expect((await json(home, "stats", "import", file)).extras).toEqual({
    added: 1,
    updated: 0,
    unchanged: 2,
  });
  const { games, elsewhere } = await json(home, "stats");
  expect([games.wordie.played, existsSync(join(home, "games"))]).toEqual([0, false]);
  expect(elsewhere).toMatchObject({ played: 50, won: 48, dayStreak: { best: 19 } });
  const { stdout } = await wordie(["stats"], { home });
  expect(stdout).toMatch(/^Played elsewhere\n.*Average: 3\.85 .*Wordle 1,326 +lost/s);
  expect(await json(home, "stats", "forget", "elsewhere")).toEqual({ forgotten: 2, totals: true });
  expect((await json(home, "stats")).elsewhere.played).toBe(0);
});

test("a damaged result is reported and left alone, and importing it again brings it back", async () => {
  const home = newFolder();
  await json(home, "stats", "import", history("nyt-state-v2.json"));
  const folder = join(home, "extras", "result");
  const path = join(folder, readdirSync(folder).find((name) => name.endsWith(".json")) ?? "");
  writeFileSync(path, "{");
  expect((await json(home, "stats", "import", history("nyt-state-v2.json"))).added).toBe(1);
  const { elsewhere, problems } = await json(home, "stats");
  expect([elsewhere.played, problems]).toEqual([1, [expect.stringContaining("damaged")]]);
  expect(readFileSync(path, "utf8")).toBe("{");
});

test("the league ranks a chat, stores nothing, and prints a name only as text", async () => {
  const home = newFolder();
  expect((await json(home, "league", history("chat-ios.txt"))).players).toMatchObject([
    { name: "Player B", played: 1, won: 1, average: 3 },
    { name: "Player A", played: 1, won: 1, average: 4 },
  ]);
  const input = "Ann\x1b[2J: Wordle 1,325 4/6\nBo: Wordle 1,325 X/6";
  const { stdout } = await wordie(["league", "-"], { home, input });
  expect(stdout).toContain("Ann [2J against Bo: 1 won, 0 drawn, 0 lost");
  expect([stdout.includes("\x1b"), readdirSync(home).includes("extras")]).toEqual([false, false]);
  const refused = await wordie(["league", "-", "--json"], { home, input: "PK\x03\x04" });
  expect([refused.status, JSON.parse(refused.stdout).error.code]).toEqual([1, "bad-history"]);
});

test("the league gives one game of a chat, for one week or day", async () => {
  const [home, file] = [newFolder(), join(newFolder(), "chat.txt")];
  const chats = ["mention.txt", "other-language.txt"].map((name) => history(`chats/${name}`));
  writeFileSync(file, chats.map((path) => readFileSync(path, "utf8")).join("\n"));
  expect(await json(home, "league", "--week", file)).toMatchObject({
    game: "wordle",
    games: ["wordle", "palabra"],
    week: "2025-07-28",
    players: [{ score: 3 }, { score: 5 }],
  });
  const { stdout } = await wordie(["league", file, "--day", "--game", "palabra"], { home });
  expect(stdout).toMatch(
    /^La palabra del día table, 2025-07-29\n.*🥇 Bob Ray: 2.00.*--game with wordle/s,
  );
});

test("a kept game with letters opens its review by its id", async () => {
  const home = newFolder();
  await json(home, "stats", "import", history("nyt-state-v2.json"));
  const [{ id }] = (await json(home, "stats")).elsewhere.history;
  const { result, turns } = await json(home, "review", "--id", id, "--time", "1");
  expect([result, turns.length]).toEqual(["won", 4]);
});

describe("on the day of Wordle 2,019", () => {
  const now = "2026-12-29T12:00:00Z";
  function newPlayer() {
    const home = newFolder();
    const run = (...args: string[]) => wordie(args, { home, now });
    const json = async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout);
    const paste = (input: string, ...args: string[]) =>
      wordie(["stats", "import", "-", ...args], { home, now, input });
    return { home, run, json, paste, figures: async () => (await json("stats")).elsewhere };
  }

  test("a review that clashes is named, and is then kept on its own day and moved", async () => {
    const { run, json, figures } = newPlayer();
    const save = ["review", "crane", "moist", "perky", "--time", "1", "--save"];
    await run("stats", "import", history("lost-2019.txt"));
    const { status, stderr } = await run(...save);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/2026-12-29: a loss.*--save/s)]);
    expect((await json(...save, "2026-12-29")).saved).toBe("added");
    expect((await run(...save, "2026-12-28")).stdout).toContain("no longer on 2026-12-29");
    const [, win] = (await figures()).history;
    expect(await json("stats", "forget", win.id)).toEqual({ forgotten: 1, totals: false });
    expect((await figures()).history).toMatchObject([{ number: 2019, status: "lost" }]);
  });

  test("the wrong member of a chat is replaced, and each import is undone in turn", async () => {
    const { home, run, json, paste, figures } = newPlayer();
    const chat = "Ann\nWordle 1,325 4/6\nBob\nWordle 1,326 2/6";
    expect((await paste(chat)).stderr).toContain("--as NAME");
    await paste(chat, "--as", "Bob");
    const asked = await paste(chat, "--as", "Ann");
    expect([asked.status, asked.stderr]).toEqual([2, expect.stringMatching(/"Bob".*--replace/s)]);
    await paste(chat, "--as", "Ann", "--replace");
    expect((await paste("Wordle 1,325 6/6")).stderr).toContain("earlier result stands");
    expect((await figures()).history).toMatchObject([{ number: 1325, turns: 4 }]);
    const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((one) =>
      one.isFile(),
    );
    for (const { parentPath, name } of files) {
      expect(readFileSync(join(parentPath, name), "utf8")).not.toMatch(/Ann|Bob/);
    }
    await run("stats", "import", history("won.json"));
    expect(await json("stats", "undo")).toMatchObject({ games: 1, forgotten: 0 });
    expect((await json("stats")).games.wordie.played).toBe(0);
    await run("stats", "undo");
    expect((await run("stats", "undo")).stdout).toContain("Forgot 1 game played elsewhere");
    expect((await run("stats", "undo")).stderr).toContain("no import to undo");
  });

  test("the Times' totals add up, and its archive makes no streak", async () => {
    const { run, figures } = newPlayer();
    await run("stats", "import", history("times-archive.json"));
    expect(await figures()).toMatchObject({ played: 3, dayStreak: { best: 1 } });
    expect((await run("stats", "import", history("totals-2023.json"))).stderr).toContain("are old");
    await run("stats", "import", history("totals-2026.json"));
    expect(await figures()).toMatchObject({ played: 500, dayStreak: { current: 200 } });
  });

  test("an export onto an earlier one counts what the file then holds", async () => {
    const { home, run, json, paste, figures } = newPlayer();
    await paste("Wordle 1,325 4/6\nWordle 1,326 2/6");
    await run("stats", "export", "backup.json");
    await run("stats", "forget", (await figures()).history[0].id);
    const { extras } = await json("stats", "export", "backup.json");
    expect(JSON.parse(readFileSync(join(home, "backup.json"), "utf8")).games).toHaveLength(extras);
  });
});
