import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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

test("a kept game with letters opens its review by its id", async () => {
  const home = newFolder();
  await json(home, "stats", "import", history("nyt-state-v2.json"));
  const [{ id }] = (await json(home, "stats")).elsewhere.history;
  const { result, turns } = await json(home, "review", "--id", id, "--time", "1");
  expect([result, turns.length]).toEqual(["won", 4]);
});
