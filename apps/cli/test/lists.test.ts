import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTerminal } from "./support/pty.ts";
import { newFolder, objectsIn, wordie } from "./support/run.ts";

const SHEET = "Week 3\nNo.;Word;Sentence\n1;Ice cream;We had ice cream <b>twice</b>.\n";

function homeWithSheet(): string {
  const home = newFolder();
  writeFileSync(join(home, "week.csv"), SHEET);
  return home;
}

test("words read gives the entries, how they were read, and the other readings", async () => {
  const read = async (...flags) => {
    const input = "cat\tgato\ndog\tperro\n";
    return objectsIn(
      (await wordie(["words", "read", "-", "--json", ...flags], { input })).stdout,
    )[0];
  };
  expect(await read()).toEqual({
    entries: [
      { secret: "cat", clue: "gato" },
      { secret: "dog", clue: "perro" },
    ],
    skipped: 0,
    reading: expect.stringMatching(/column 1.+--column/),
    leftOut: [],
    doubt: expect.stringContaining("--split words"),
  });
  expect((await read("--column", "2")).entries[0]).toEqual({ secret: "gato", clue: "cat" });
  expect((await read("--split", "rows")).error.message).toContain("lines or words");
});

test("words read names each line that it leaves out", async () => {
  const launch = { input: "# Week 3\nfig\n\nr2d2\n" };
  expect(objectsIn((await wordie(["words", "read", "-", "--json"], launch)).stdout)).toMatchObject([
    {
      leftOut: [
        { line: 1, text: "# Week 3", why: "a heading or a comment" },
        { line: 4, text: "r2d2", why: expect.stringContaining("no word") },
      ],
      doubt: null,
    },
  ]);
  expect((await wordie(["words", "read", "-"], launch)).stderr).toContain('Line 4, "r2d2"');
});

test.each([
  ["y\r", 3],
  ["\r", 2],
])("a terminal asks about a doubt, and %j keeps %i words", async (keys, count) => {
  const home = newFolder();
  writeFileSync(join(home, "days.txt"), "Monday\n\nfig\nyam\n");
  const terminal = openTerminal(["lists", "add", "days.txt"], { home });
  await terminal.sees(/perhaps "Monday".+\(y\/N\)/s);
  terminal.type(keys);
  await terminal.exited;
  expect(objectsIn((await wordie(["lists", "--json"], { home })).stdout)).toMatchObject([
    { lists: [{ count }] },
  ]);
});

test("Wordie deals a noun without its article, and Hangman with it", async () => {
  const home = newFolder();
  writeFileSync(join(home, "nouns.csv"), "German;English\ndie Größe;size\n");
  const play = async (...args) =>
    objectsIn(
      (await wordie([...args, "--json", "--words", "nouns.csv"], { home, input: "!\n" })).stdout,
    );
  expect(await play()).toMatchObject([{ clue: "size" }, { secrets: ["größe"] }]);
  expect(await play("hangman")).toMatchObject([{ clue: "size" }, { secrets: ["die größe"] }]);
});

test("a sheet is played as a phrase with its clue", async () => {
  const args = ["hangman", "--words", "week.csv", "--whole"];
  const { stdout, stderr } = await wordie(args, { home: homeWithSheet(), input: "c\nice cream\n" });
  expect(stdout).toContain(
    "8 letters long.\nThe word so far: ___ _____\nClue: We had _____ <b>twice",
  );
  expect(stdout).toMatch(/Good guess: _c_ c____\n.+Good guess: ice cream\n.+you won/s);
  expect(stderr).toContain("column 2 (Word)");
});

test("a themed game with a clue and a wrong word is reviewed on its own words", async () => {
  const home = newFolder();
  const args = ["hangman", "--json", "--theme", "animals", "--length", "5", "--whole"];
  const played = await wordie(args, { home, input: "*\nqqqqq\n!\n" });
  expect(objectsIn(played.stdout)).toMatchObject([
    { event: "start", whole: true },
    { event: "clue", clue: expect.any(String) },
    { event: "guess", guess: "qqqqq", hit: false, shown: "_____", turnsLeft: 7 },
    { event: "end" },
  ]);
  const { stdout, stderr } = await wordie(["review", "--json"], { home });
  const [turn] = objectsIn(stdout)[0].turns;
  expect([stderr, turn.grade, turn.left.includes("zebra")]).toEqual(["", 0, true]);
});

test("a named list travels with an export, and is played, renamed and removed there", async () => {
  const [home, other] = [homeWithSheet(), newFolder()];
  const there = async (args, input?) =>
    objectsIn((await wordie([...args, "--json"], { home: other, input })).stdout);
  await wordie(["lists", "add", "week.csv", "--name", "Week 3"], { home });
  await wordie(["stats", "export", join(other, "all.json")], { home });
  await there(["stats", "import", "all.json"]);
  expect(await there(["hangman", "--list", "week 3"], "!\n")).toMatchObject([
    { event: "start", length: 8, shown: "___ _____", clue: "We had _____ <b>twice</b>." },
    { event: "end", secrets: ["ice cream"] },
  ]);
  await there(["lists", "rename", "Week 3", "Treats"]);
  expect(await there(["lists"])).toMatchObject([
    { lists: [{ name: "Treats", count: 1, clues: 1 }] },
  ]);
  await there(["lists", "remove", "treats"]);
  expect(await there(["lists", "show", "Treats"])).toMatchObject([{ error: { code: "no-list" } }]);
});

test("a list is corrected in place, and stays one list between devices", async () => {
  const [home, other] = [newFolder(), newFolder()];
  const file = join(home, "all.json");
  const on = (home: string) => async (args: string[], input?: string) =>
    objectsIn((await wordie([...args, "--json"], { home, input })).stdout)[0];
  const [here, there] = [on(home), on(other)];
  const add = (name: string, ...flags: string[]) => ["lists", "add", "-", "--name", name, ...flags];
  const { id } = await here(add("Animals"), "elefant\ntiger\n");
  await here(["stats", "export", file]);
  await there(["stats", "import", file]);
  await here(add("Zoo"), "elefant\ntiger\n");
  expect((await here(add("Aminals", "--replace"), "otter\n")).error.code).toBe("no-list");
  expect(await here(add("animals", "--replace"), "elephant\n")).toMatchObject({
    id,
    name: "Animals",
  });
  await there(add("Zoo"), "zebra\n");
  await here(["stats", "export", file]);
  await there(["stats", "import", file]);
  expect((await there(["lists"])).lists).toMatchObject([
    { id, name: "Animals", count: 1 },
    { name: "Zoo", count: 1 },
    { name: "Zoo (2)", count: 2 },
  ]);
  expect(await there(["hangman", "--list", id], "!\n")).toMatchObject({ length: 8 });

  await here(["lists", "remove", "Zoo"]);
  const { extras } = await here(["stats", "export", file]);
  expect([extras, JSON.parse(readFileSync(file, "utf8")).games.length]).toEqual([2, 2]);
});
