import { expect, test } from "vitest";
import { version } from "../package.json";
import { newFolder, objectsIn, start, wordie } from "./support/run.ts";

const run = (line: string, launch = {}) => wordie(line.split(" "), launch);

test.each([
  ["score error elder", "GBBBG"],
  ["score error elder --rule durdle", "GYYBG"],
  [
    "score PARRY perky --json",
    '{"guess":"parry","secret":"perky","rule":"wordle","marks":"GBGBG"}',
  ],
  ["--version", version],
])("wordie %s prints %s", async (line, result) => {
  expect(await run(line)).toMatchObject({ stdout: `${result}\n`, stderr: "", status: 0 });
});

test.each([
  ["hangmen", "Did you mean hangman?"],
  ["--hard durdel", "Did you mean durdle?"],
  ["--hard durdle", "before its options"],
  ["--hard stat", "Did you mean stats?"],
  ["--hard stats", "before its options"],
  ["words updat", "Did you mean update?"],
  ["prefs sett hard", "Did you mean set?"],
  ["--daliy", "Did you mean --daily?"],
  ["--turns 21", "from 0 to 20"],
  ["--boards 2 --hard", "a board could become unwinnable"],
  ["--daily --words missing.txt", "each decides the secret"],
  ["--resume --hard", "Leave out --hard"],
  ["hangman --hard", "Hangman cannot be played with hard mode"],
  ["score crane", "Missing required argument 'secret'"],
  ["score crane cat", "same length"],
  ["score cr4ne crane", "only the letters a to z"],
  ["challenge perky --game chess", "wordie, durdle or hangman"],
  ["words list --past --all", "cannot be used with"],
  ["words", "Name one of the commands"],
])("wordie %s is wrong usage, and starts no game", async (line, advice) => {
  const { stdout, stderr, status } = await run(`${line} --json`);
  const error = {
    code: expect.stringMatching(/^(usage|bad-option)$/),
    message: expect.stringContaining(advice),
  };
  expect(objectsIn(stdout)).toEqual([{ error }]);
  expect(stderr).toContain(advice);
  expect(status).toBe(2);
});

test("an argument's control characters are not repeated in an error", async () => {
  for (const args of [["\x1b[2J"], ["--\x1b[2J\x9b"], ["--json", "--seed", "\x9b\x1b[2J"]]) {
    const { stdout, stderr } = await wordie(args);
    expect(stderr).toContain("[2J");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test.each([
  "--help",
  "help hangman",
  "play -h",
  "menu -h",
  "words --help",
  "challenge -h",
  "prefs -h",
  "completion -h",
])("wordie %s opens with examples, and fits 80 columns", async (line) => {
  const { stdout, status } = await run(line);
  expect(stdout).toMatch(/^Examples:\n.*wordie/);
  expect(stdout).not.toMatch(/.{81}/);
  expect(status).toBe(0);
});

test("a challenge prints its code alone, and the code or a link plays the same game", async () => {
  const env = { WORDIE_SITE_URL: "https://example.test/games" };
  const made = await run("challenge perky abide --game durdle --turns 3 --clue lively", { env });
  expect(made.stdout).toMatch(/^\w+\n$/);
  expect(made.stderr).toBe(`https://example.test/games/?challenge=${made.stdout}`);
  for (const given of [made.stdout, made.stderr]) {
    const { stdout } = await run(`--json --challenge ${given.trim()}`, { input: "!\n" });
    expect(objectsIn(stdout)).toMatchObject([
      { game: "durdle", turns: 3, boards: 2, clue: "lively" },
      { secrets: ["perky", "abide"] },
    ]);
  }
  const damaged = await run(`--challenge ${made.stdout.slice(0, -2)}`);
  expect(damaged).toMatchObject({ status: 1, stderr: expect.stringContaining("damaged") });
});

test("both sides are told when a challenge's word is not in the dictionary", async () => {
  const made = await run("challenge zzyzx");
  expect(made.stderr).toMatch(/^That is not in the dictionary[^\n]*\n$/);
  const { stdout } = await run(`--yes --challenge ${made.stdout.trim()}`, { input: "zzyzx\n" });
  expect(stdout).toMatch(/not in the dictionary.*You won!/s);
});

test("words list prints one word per line, and the secrets are among the guesses", async () => {
  const list = async (flags) => (await run(`words list ${flags}`)).stdout.split("\n").slice(0, -1);
  const [common, all] = [
    await list("--common --length 6"),
    new Set(await list("--all --length 6")),
  ];
  expect(common.length).toBeGreaterThan(1000);
  expect(all.size).toBeGreaterThan(common.length);
  expect(common.filter((word) => !/^[a-z]{6}$/.test(word) || !all.has(word))).toEqual([]);
  expect(await run("words list --past")).toMatchObject({ status: 1, stdout: "" });
});

test("words check says what it knows, and what it cannot know", async () => {
  expect((await run("words check Perky")).stdout).toMatch(/^PERKY is a valid guess.*words update/s);
  expect((await run("words check xxxxxx")).stdout).toMatch(/^XXXXXX is not a valid guess/);
});

test("a reader that stops early, as head does, causes no error", async () => {
  const { child, done } = start(["words", "list", "--all", "--length", "8"]);
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 0, stderr: "" });
});

test("a challenge's link plays with a sentence's punctuation after it", async () => {
  const { stderr } = await run("challenge perky", { env: { WORDIE_SITE_URL: "https://a.test" } });
  const { stdout } = await run(`--json --challenge ${stderr.trim()}).`, { input: "perky\n" });
  expect(objectsIn(stdout).at(-1).result).toBe("won");
});

test("a clue's characters are counted as people count them", async () => {
  const clue = "🎻".repeat(71);
  const code = (await run(`challenge oboe --clue ${clue}`)).stdout.trim();
  const launch = { home: newFolder(), input: "crab\n" };
  await run(`--json --challenge ${code}`, launch);
  expect(objectsIn((await run("--json --resume", launch)).stdout)[0]).toMatchObject({ clue });
  expect((await run(`challenge oboe --clue ${"🎻".repeat(141)}`)).stderr).toContain("not 141");
});
