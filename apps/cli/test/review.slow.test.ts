import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameOf, store } from "./support/games.ts";
import { openTerminal } from "./support/pty.ts";
import { newFolder, wordie } from "./support/run.ts";

const HANGMAN = { game: "hangman", guesses: 8, hints: false, evil: false };
const QUICK = ["--time", "0.3"];

const review = (args: string, home = newFolder()) =>
  wordie(["review", ...QUICK, ...(args.match(/\S+/g) ?? [])], { home });
const reviewed = async (args, home) => JSON.parse((await review(`${args} --json`, home)).stdout);

test("typed guesses are graded in words and in a chart, without the opening", async () => {
  const { stdout, status } = await review("crane moist jerky --word perky");
  const prose = stdout.replace(/\s+/g, " ");
  expect(status).toBe(0);
  expect(prose).toContain("PERKY (5 letters, 6 turns)");
  expect(prose).toMatch(/2\. MOIST BBBBB \d+ words before, \d+ words after/);
  expect(prose).toMatch(
    /turns\) Unfinished after 3 guesses\..* guess \d.*The coach, without seeing/,
  );
  expect(stdout).toMatch(/MOIST +[-=█]+ +\d+ groups/);
  expect(stdout).toMatch(/CRANE +\d+ █+ +opening.*\nMOIST +\d+ █+ +\d+ █+/);
  expect(prose).toMatch(/Skill \d+ out of 100/);
});

test("the JSON teaches too, and names a guess that breaks hard mode", async () => {
  const { result, lesson, coach, turns } = await reviewed("--hard crane moist perky");
  expect([result, coach.at(-1), turns[1].best === "moist"]).toEqual(["won", "perky", false]);
  expect(turns[1]).toMatchObject({ illegal: "Guess must contain R", grade: 0, forced: false });
  expect(turns[1].left).toHaveLength(turns[1].before);
  expect(lesson).toContain(turns[1].why);
});

test("a game of wasted turns scores under 25", async () => {
  expect((await reviewed("crane fuzzy mamma queue jiffy dough")).grade).toBeLessThan(25);
});

test("a word that we lack and a repeated guess are graded", async () => {
  const { turns } = await reviewed("firma crane crane perky");
  expect(turns.map(({ guess }) => guess)).toEqual(["firma", "crane", "crane", "perky"]);
  expect(turns[2].after).toBe(turns[2].before);
  expect(turns[2].grade).toBeLessThan(100);
});

test("with two words left either gets the top grade, and only the luck differs", async () => {
  const home = newFolder();
  writeFileSync(join(home, "a.txt"), "night might");
  const second = async (guesses) =>
    (await reviewed(`crowd ${guesses} --answers a.txt --dictionary a.txt`, home)).turns[1];
  const [hit, miss] = [await second("night"), await second("might night")];
  expect([hit.grade, miss.grade]).toEqual([100, 100]);
  expect(hit.luck).toBeGreaterThan(miss.luck);
});

test("alone it reviews the last finished game, and --id any other", async () => {
  const games = [
    gameOf("shake", "crane shake"),
    gameOf("perky", "moist !"),
    gameOf("zebra", "crane"),
  ];
  const home = store(newFolder(), ...games);
  expect(await reviewed("", home)).toMatchObject({ id: games[1].id, secrets: ["perky"] });
  expect(await reviewed(`--id ${games[0].id}`, home)).toMatchObject({ secrets: ["shake"] });
  const unfinished = await review(`--id ${games[2].id}`, home);
  expect([unfinished.status, unfinished.stdout]).toEqual([1, ""]);
  expect(unfinished.stderr).toContain("unfinished");
});

test("a saved game is reviewed on its own list, after the file is gone", async () => {
  const [home, cwd] = [newFolder(), newFolder()];
  writeFileSync(join(cwd, "w.txt"), "night might light");
  await wordie(["--json", "--words", "w.txt"], { home, cwd, input: "crane\n!\n" });
  expect((await reviewed("", home)).turns[0].before).toBe(3);
});

test("a game whose list is not on this device is reviewed on the built-in one, and says so", async () => {
  const run = await review("", store(newFolder(), gameOf("perky", "perky", { list: "file-abc" })));
  expect([run.status, run.stderr]).toEqual([0, expect.stringContaining("built-in")]);
});

test("Hangman is reviewed letter by letter", async () => {
  const { stdout } = await review(
    "",
    store(newFolder(), gameOf("apple", "e z a p l", { rules: HANGMAN })),
  );
  expect(stdout).toMatch(/2\. +Z +____e\n.*\s+was\s+likelier\s+to\s+hit/);
});

test.each([80, 40])("a review of four long boards fits %i columns", async (columns) => {
  const secrets = "information,interesting,opportunity,responsible";
  const args = ["review", "immediately", "interesting", "information", "--word", secrets, ...QUICK];
  args.push("--details");
  const terminal = openTerminal(args, { columns, rows: 100 });
  await terminal.sees(/without\s+seeing/);
  const { active } = terminal.screen.buffer;
  const lines = Array.from({ length: active.length }, (_, i) => active.getLine(i));
  expect(lines.filter((line) => line.isWrapped)).toEqual([]);
});

test("in a terminal, a slip is queried, and the result, grades and lesson fit 80 by 24", async () => {
  const guesses = "crane mosit fuzzy jerky berry perky".split(" ");
  const terminal = openTerminal(["review", ...guesses, ...QUICK], { columns: 80, rows: 24 });
  await terminal.sees(/MOSIT, in row 2, is not.*Did you mean MOIST\?/s);
  terminal.type("\r");
  const screen = await terminal.sees("wordie practice crane moist");
  expect(screen).toMatch(/Review: PERKY.*Won in 6.*\n3\.[ A-Z]+ \d+ *\n.*At guess \d.*--details/s);
  expect(screen).not.toMatch(/groups/);
});

test("an opener that is no word is valued, with a warning", async () => {
  const run = await wordie(["openers", "crnae", "--time", "0.3", "--json"]);
  expect(run.stderr).toMatch(/CRNAE is not in the dictionary.*CRANE/s);
});

test("Ctrl-C prints the review as far as it got", async () => {
  const terminal = openTerminal(["review", "crane", "perky", "--time", "600"]);
  await terminal.sees("Reviewing");
  terminal.type("\x03");
  expect(await terminal.sees("out of 100")).not.toContain("Reviewing");
  expect((await terminal.exited).exitCode).toBe(130);
});

test.each([
  ["", 1, "No game has been finished yet"],
  ["--id ../nothing", 1, "No saved game has the id"],
  ["--hard", 2, "Leave out --hard"],
  ["--word perky", 2, "no guesses"],
  ["crane --id game-1", 2, "not both"],
  ["crane toolong", 2, "Row 2"],
  ["crane --time 0", 2, "above 0"],
])("review %s ends with status %i and the cause", async (args, status, cause) => {
  const run = await review(args);
  expect([run.status, run.stderr]).toEqual([status, expect.stringContaining(cause)]);
});
