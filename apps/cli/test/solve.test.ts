import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { score } from "@wordie/core";
import { loadCommon } from "@wordie/words";
import { describe, expect, test } from "vitest";
import { openTerminal } from "./support/pty.ts";
import { newFolder, wordie } from "./support/run.ts";

const FAMILY = "night might light right sight";

function homeWith(files: Record<string, string | Uint8Array>): string {
  const home = newFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return home;
}

async function solved(args: string, home = newFolder()) {
  const run = await wordie(["solve", "--json", ...args.split(" ")], { home });
  return JSON.parse(run.stdout);
}

describe("on the player's own lists", () => {
  const OWN = "--answers a.txt --dictionary d.txt --time 0";
  const family = () => homeWith({ "a.txt": FAMILY, "d.txt": "lrmnx" });

  test("the best guess is proven, and need not be a word that could win", async () => {
    expect(await solved(OWN, family())).toEqual({
      odds: "even",
      candidates: 5,
      guess: "lrmnx",
      total: 10,
      expected: 2,
      worst: 2,
      wins: 5,
      proven: true,
      widened: false,
      over: false,
      words: FAMILY.split(" "),
      past: [],
      rarer: ["lrmnx"],
      advice: "lrmnx",
      others: expect.arrayContaining([expect.objectContaining({ total: 13 })]),
    });
  });

  test("--first values the guess that it is given", async () => {
    const plan = { guess: "night", total: 13, expected: 2.6, worst: 3, proven: true };
    expect(await solved(`${OWN} --first NIGHT`, family())).toMatchObject(plan);
  });

  test("--turns counts the rows already played", async () => {
    const last = { candidates: 4, wins: 1, total: 1 };
    expect(await solved(`night:BGGGG --turns 2 ${OWN}`, family())).toMatchObject(last);
  });

  test("with no rows, the length is that of most of the answers", async () => {
    const home = homeWith({ "a.txt": "planet\nplaned\nplaner\nfig\n" });
    const run = await wordie(["solve", "--answers", "a.txt", "--json"], { home });
    expect(JSON.parse(run.stdout)).toMatchObject({ candidates: 3, wins: 3 });
    expect(run.stderr).toBe("a.txt: Left out 1 word not of 6 letters.\n");
  });

  test("a file as a spreadsheet saves it, with repeats, gives the same answer", async () => {
    const saved = `\ufeffWord\r\n${FAMILY.toUpperCase().replaceAll(" ", "\r\n")}\r\nNight\r\n`;
    const home = homeWith({ "a.txt": Buffer.from(saved, "utf16le"), "d.txt": "lrmnx lrmnx" });
    expect(await solved(OWN, home)).toEqual(await solved(OWN, family()));
  });

  test("a file with no word of the puzzle's length is named", async () => {
    const { error } = await solved(`planet:BBBBBB ${OWN}`, family());
    expect(error.message).toContain("a.txt has no words of 6 letters");
  });
});

describe("on the built-in lists", () => {
  test("it shows the rows, the words that fit and the best guesses", async () => {
    const { stdout, stderr } = await wordie(["solve", "crane:bybby", "moist:BBBBB", "--time", "0"]);
    expect(stdout).toMatch(/^CRANE BYBBY\nMOIST BBBBB\n\n\d+ words still fit\.\n[\s\S]*perky/);
    expect(stdout).toMatch(
      /The best (possible|familiar) guess:\n {2}[A-Z]{5} {2}2\.\d+ guesses on average/,
    );
    expect([stdout.includes("Other good guesses"), stderr]).toEqual([true, ""]);
  });

  test("pasted squares are read as marks", async () => {
    expect(await solved("crane ⬛🟨⬜⬛🟩 --time 0")).toEqual(await solved("crane:BYBBG --time 0"));
  });

  test("hard mode keeps both copies of a letter", async () => {
    const { guess } = await solved("--hard crane:GBYBB cacti:GGYYB");
    expect(guess.match(/c/g)).toHaveLength(2);
  });

  test("cached past answers are possible secrets, and are marked", async () => {
    const words = ["qight", "night", ...(await loadCommon(5)).slice(-100)];
    const cache = { format: 1, words, fetchedAt: "2020-01-01T00:00:00Z", source: "test" };
    const home = homeWith({ "past-answers.json": JSON.stringify(cache) });
    const { stdout } = await wordie(["solve", "fight:BGGGG", "--odds", "even"], { home });
    expect(stdout).toMatch(/night\* +might [\s\S]*qight\*\n.*was a past Wordle answer/);
  });

  test("the search widens to the dictionary when no likely answer fits, and says so", async () => {
    const { stdout } = await wordie(["solve", `cakes:${score("cakes", "cares")}`]);
    expect(stdout).toMatch(/whole dictionary[\s\S]*cares/);
  });

  test("people and programs get Wordle's odds and their chances, and even ones by asking", async () => {
    const { stdout } = await wordie(["solve", "agony:BBGGG"]);
    expect(stdout).toMatch(/ebony +\d+%[\s\S]*peony +\d+%[\s\S]*No past answers are known/);
    const [even, weighed] = [await solved("agony:BBGGG --odds even"), await solved("agony:BBGGG")];
    expect([even.odds, weighed.odds]).toEqual(["even", "wordle"]);
    expect([even.likely, even.rarer]).toEqual([undefined, expect.arrayContaining(["peony"])]);
    expect(weighed).toMatchObject({
      words: expect.arrayContaining(["peony"]),
      likely: { chance: 1 },
    });
    expect(weighed.expected).toBeCloseTo(weighed.total / weighed.wins);
  });

  test("a withheld word that is the likeliest is owned up to, and shown on request", async () => {
    const words = ["whose", ...(await loadCommon(5)).slice(0, 1900)];
    const cache = { format: 1, words, fetchedAt: "2026-08-01", source: "a page" };
    const launch = {
      home: homeWith({ "past-answers.json": JSON.stringify(cache) }),
      now: "2026-08-02",
    };
    const last = ["solve", "whole:GGGBG", "--turns", "2"];
    const { stdout } = await wordie(last, launch);
    expect(stdout).toMatch(
      /likeliest answer is a word that Wordie does not show[\s\S]*--all-words/,
    );
    expect(stdout).not.toMatch(/whore|best possible|100%/i);
    expect(stdout).toMatch(/of the words shown:\n {2}WHOSE {2}could be the word \(\d\d?%\)/);
    const all = await wordie([...last, "--all-words", "--json"], launch);
    expect(JSON.parse(all.stdout)).toMatchObject({ advice: "whore", withheldLeads: false });
  });

  test("the opening that is advised takes no more guesses than those listed under it", async () => {
    const words = (await loadCommon(5)).filter((_, i) => i % 5 > 0);
    const cache = { format: 1, words, fetchedAt: "2026-08-01", source: "a page" };
    const home = homeWith({ "past-answers.json": JSON.stringify(cache) });
    const { stdout } = await wordie(["solve"], { home, now: "2026-08-02" });
    const means = Array.from(stdout.matchAll(/([\d.]+) guesses on average/g), ([, n]) => Number(n));
    expect(means.length).toBeGreaterThan(1);
    expect(means[0]).toBe(Math.min(...means));
  });

  test("a row or a first guess that is no word gets a warning", async () => {
    const { stderr } = await wordie(["solve", "mosit:BBBBB", "--first", "crnae", "--time", "0.2"]);
    expect(stderr).toMatch(/MOSIT, in row 1, .*MOIST\?.*CRNAE is not in the dictionary.*CRANE\?/s);
  });

  test("a withheld word is found when nothing else fits", async () => {
    expect(await solved("queen:GGGGB")).toMatchObject({ advice: "queer" });
  });

  test("several boards take a set of marks each", async () => {
    const { boards, advice } = await solved("crane:BYBBY,GGGGG jerky:BGGGG");
    expect(boards).toMatchObject([{ words: ["perky"] }, { solved: true }]);
    expect(advice).toBe("perky");
  });

  test("a won puzzle is said to be solved", async () => {
    expect((await wordie(["solve", "perky:GGGGG"])).stdout).toContain("the word is PERKY");
  });

  test("a search that runs out of time says best found", async () => {
    const { stdout } = await wordie(["solve", "--time", "0.01"]);
    expect(stdout).toMatch(/The best found guess:[\s\S]*--time 0/);
  });

  test.each([
    ["rigor:YGGGG", 1, /Row 1 \(rigor:YGGGG\) is impossible.*mistyped colour.*Durdle rule/],
    ["crane:GBBBB cloud:BBBBB", 1, /Rows 1 .* and 2 .* contradict/],
    ["crane:BYB", 2, /Row 1 needs 5 marks/],
    ["--time soon", 2, /number of seconds/],
    ["--time -1", 2, /number of seconds/],
    ["--odds wordle --length 6", 2, /five letters/],
    ["--first ab", 2, /5 letters/],
    ["--answers gone.txt", 1, /gone.txt does not exist/],
  ])("solve %s ends with status %i and the cause", async (args, status, cause) => {
    const run = await wordie(["solve", ...args.split(" ")]);
    expect([run.status, run.stdout, run.stderr]).toEqual([
      status,
      "",
      expect.stringMatching(cause),
    ]);
  });

  test("a long search shows progress, and Ctrl-C prints the best found so far", async () => {
    const terminal = openTerminal(["solve", "--time", "0"]);
    await terminal.sees(/Searching, \d+% done\. So far: [A-Z]{5}/);
    terminal.type("\x03");
    const screen = await terminal.sees(/The best found guess:\n +[A-Z]{5} +3\.\d+ guesses/);
    expect(screen).not.toContain("Searching");
    expect((await terminal.exited).exitCode).toBe(130);
  });
});
