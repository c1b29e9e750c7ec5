import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { loadCommon } from "@wordie/words";
import { expect, test, vi } from "vitest";
import { BIN, commandFor, newFolder, objectsIn, start, wordie } from "./support/run.ts";

const COMMON = await loadCommon(5);
const SECRETS = COMMON.filter((_, i) => i % 20 === 0);
const GUESSES = COMMON.filter((_, i) => i % 10 === 0);
const LISTS = ["--answers", "secrets.txt", "--dictionary", "guesses.txt"];

function homeWith(secrets = SECRETS, guesses = GUESSES) {
  const home = newFolder();
  writeFileSync(join(home, "secrets.txt"), secrets.join("\n"));
  writeFileSync(join(home, "guesses.txt"), guesses.join("\n"));
  return home;
}

async function json(...args: string[]) {
  const { stdout, status } = await wordie([...args, ...LISTS, "--json"], { home: homeWith() });
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

/** Owes nothing to the product's own scorer. */
function marksOf(guess: string, secret: string) {
  const spare = [...secret].filter((letter, i) => letter !== guess[i]);
  const take = (letter) => spare.includes(letter) && spare.splice(spare.indexOf(letter), 1);
  return [...guess].map((l, i) => (l === secret[i] ? "G" : take(l) ? "Y" : "B")).join("");
}

function playOut(tree, secrets = SECRETS) {
  const taken = (node, secret) =>
    !node
      ? Number.NaN
      : node.guess === secret
        ? 1
        : 1 + taken(node.next[marksOf(node.guess, secret)], secret);
  const wins = secrets.map((secret) => taken(tree, secret)).filter(Boolean);
  const spread = {};
  for (const guesses of wins) spread[guesses] = (spread[guesses] ?? 0) + 1;
  return { wins: wins.length, total: wins.reduce((sum, each) => sum + each), spread };
}

function treeIn(outline: string) {
  const path = [];
  for (const [, indent, marks, word] of outline.matchAll(
    /^( *)(?:([BYG]{5}) )?([A-Z]{5})(?: \(|$)/gm,
  )) {
    const depth = indent.length / 2;
    path[depth] = { guess: word.toLowerCase(), next: {} };
    if (marks) path[depth - 1].next[marks] = path[depth];
  }
  return path[0];
}

test.each([[[]], [["--hard", "--turns", "3"]], [["--first", "fuzzy"]]])(
  "a tree, as JSON and as an outline, plays out to its own figures: %j",
  async (flags) => {
    const args = ["solve", "--tree", "--time", "0", ...flags];
    const { tree, wins, total, spread, proven, guess } = await json(...args);
    expect([proven, tree.guess]).toEqual([true, guess]);
    expect(playOut(tree)).toEqual({ wins, total, spread });
    const { stdout } = await wordie([...args, ...LISTS], { home: homeWith() });
    const outline = stdout.slice(stdout.indexOf("The whole plan"));
    expect(playOut(treeIn(outline))).toMatchObject({ wins, total });
  },
);

test("a tree after a row covers just the words that fit", async () => {
  const row = `fuzzy:${marksOf("fuzzy", "crane")}`;
  const { tree, words, wins, total } = await json("solve", row, "--tree");
  expect(playOut(tree, words)).toMatchObject({ wins, total });
  expect(wins).toBe(words.length);
});

test("openers ranks alike on any threads, and its first is the guess of solve", async () => {
  const ranked = (threads) => json("openers", "--top", "4", "--time", "0", "--threads", threads);
  const [one, three, solved] = await Promise.all([
    ranked("1"),
    ranked("3"),
    json("solve", "--time", "0"),
  ]);
  const figures = ({ openers }) =>
    openers.map(({ guess, total, proven }) => [guess, total, proven]);
  expect([one.proven, three.proven, one.openers.length]).toEqual([true, true, 4]);
  expect(figures(three)).toEqual(figures(one));
  expect(figures(one)[0]).toEqual([solved.guess, solved.total, true]);
  expect(one.openers[0].expected).toBeCloseTo(solved.total / SECRETS.length, 4);

  const third = one.openers[2];
  const own = await json("openers", "FUZZY,queue", third.guess, "--time", "0");
  expect(own.best.guess).toBe(solved.guess);
  expect(own.openers).toMatchObject([
    { guess: third.guess, total: third.total, proven: true, place: 3, estimated: false },
    { guess: "fuzzy,queue", proven: true, estimated: true },
  ]);
  expect(own.openers[1].traps[0].rows.map(({ guess }) => guess)).toEqual(["fuzzy", "queue"]);
});

test("a person sees a table, and for their own word its cost, spread and traps", async () => {
  const run = async (...args) =>
    (await wordie(["openers", ...args, ...LISTS, "--time", "0"], { home: homeWith() })).stdout;
  expect(await run("--top", "2")).toMatch(/\n {4}2 {2}[A-Z]{5} +\d\.\d{4} +exact\n\nProven/);
  expect((await run("fuzzy")).replace(/\s+/g, " ")).toMatch(
    /FUZZY With perfect play .* roughly \d+(st|nd|rd|th)\. It takes 0\.\d{4} more guesses .* Worst traps FUZZY [BYG]{5}/,
  );
});

test("Ctrl-C prints the best so far, and the same question goes on from there", async () => {
  const home = homeWith(COMMON.slice(0, 3000), COMMON);
  const args = ["openers", ...LISTS, "--hard", "--turns", "4", "--json", "--threads", "1"];
  const folder = join(home, "proofs");
  const saved = () => {
    const names = existsSync(folder)
      ? readdirSync(folder).filter((name) => name.endsWith(".json"))
      : [];
    return names.map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
  };
  // A clock that runs fast brings the first checkpoint forward.
  const preload =
    "const now = performance.now.bind(performance); performance.now = () => 20 * now();";
  const { child, done } = start([...args, "--time", "0"], { home, preload });
  await vi.waitFor(() => expect(saved()[0].entries.length).toBeGreaterThan(1), {
    timeout: 100_000,
    interval: 100,
  });
  child.kill("SIGINT");
  const { status, stdout, stderr } = await done;
  expect([status, JSON.parse(stdout).proven]).toEqual([130, false]);
  expect(stderr).toContain("goes on from here");
  // With no time to search, all that it can know is what was kept.
  const again = await wordie([...args, "--time", "0.001"], { home });
  expect(JSON.parse(again.stdout).openers).toEqual(JSON.parse(stdout).openers);
});

test("--every plays each secret, sums them up beside the coach, and saves nothing", async () => {
  const secrets = ["night", "might", "light", "crane"];
  const home = homeWith(secrets);
  const input = ["crane", "light\n", "light\nmight", "light\nmight\nfight"].join("\n");
  const args = ["--json", "--every", "--words", "secrets.txt", "--turns", "3"];
  const { stdout, status } = await wordie(args, { home, input });
  const events = objectsIn(stdout);
  expect(status).toBe(0);
  expect(events.filter(({ event }) => event === "end").map((end) => end.secrets[0])).toEqual(
    secrets.toSorted(),
  );
  expect(events.at(-1)).toMatchObject({
    ...{ event: "summary", games: 4, won: 3, lost: 1, total: 4, mean: 1.3333 },
    spread: { 1: 2, 2: 1 },
    coach: { won: 4, lost: 0, total: 8 },
  });
  expect(readdirSync(home).sort()).toEqual(["guesses.txt", "secrets.txt"]);
});

test("--no-save leaves no record, and does not offer to resume", async () => {
  const home = newFolder();
  const play = (input) => wordie(["--word", "perky", "--json", "--no-save"], { home, input });
  expect(objectsIn((await play("crane\nperky\n")).stdout).at(-1).result).toBe("won");
  expect((await play("crane\n")).stderr).not.toContain("--resume");
  expect(readdirSync(home)).toEqual([]);
});

test.each([
  [["openers", "--top", "0"], /--top takes a whole number/],
  [["solve", "--threads", "many"], /--threads takes a whole number/],
  [["openers", "crane,xx"], /must be 5 letters .* "xx"/],
  [["openers", "crane,slate", "--turns", "1"], /at most 1 word/],
  [["solve", "crane:BYBBG,GBBYB", "--tree"], /one board/],
  [["--every"], /needs --json/],
  [["--every", "--json", "--daily"], /cannot go with --daily/],
  [["--every", "--json", "--boards", "2"], /cannot go with --boards/],
])("%j is wrong usage", async (args, message) => {
  const { status, stderr } = await wordie(args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("the manual's bot plays every secret, and does no better than the coach", async () => {
  const manual = readFileSync(new URL("../../../docs/json.md", import.meta.url), "utf8");
  const home = homeWith();
  writeFileSync(join(home, "bot.mjs"), /```js\n(.*?)```/s.exec(manual)[1]);
  symlinkSync(BIN, join(home, "wordie"));
  const { env } = commandFor([], { home });
  const PATH = [home, dirname(process.execPath)].join(delimiter);
  const { stdout } = await promisify(execFile)(process.execPath, ["bot.mjs", "secrets.txt"], {
    cwd: home,
    env: { ...env, PATH },
  });
  const { games, won, lost, mean, spread, coach } = JSON.parse(stdout);
  expect([games, won + lost, coach.won]).toEqual(Array(3).fill(SECRETS.length));
  expect(spread[1]).toBe(1);
  expect(mean).toBeGreaterThan(coach.mean);
});
