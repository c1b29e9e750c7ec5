import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newFolder, objectsIn, wordie } from "./support/run.ts";
import { COLOURS, openGame } from "./support/screen.ts";

const SITE = { WORDIE_SITE_URL: "https://example.com/wordie" };

async function made(flags: string[] = [], env = {}) {
  const home = newFolder();
  writeFileSync(join(home, "week.csv"), "word,clue\nperky,Lively\nice cream,Cold\nplanet,Mars\n");
  const args = [
    "challenge",
    "--words",
    "week.csv",
    "--title",
    "Week\x1b[31m 3",
    "--json",
    ...flags,
  ];
  const { stdout, stderr } = await wordie(args, { home, env });
  return { ...JSON.parse(stdout), stderr, home };
}

test("a list is one code, which plays in order, resumes, and sends its score sheet back", async () => {
  const { code, link, stderr } = await made([], SITE);
  expect(link).toBe(`https://example.com/wordie/#challenge=${code}`);
  expect(stderr).toContain('Left out "ice cream"');
  const home = newFolder();
  const first = await wordie(["--json", "--challenge", link], { home, input: "crane\nperky\n" });
  expect(objectsIn(first.stdout)).toMatchObject([
    { event: "start", clue: "Lively", set: { title: "Week [31m 3", number: 1, of: 2 } },
    { event: "guess" },
    { event: "guess" },
    { event: "end", result: "won", secrets: ["perky"] },
    { event: "start", length: 6, set: { number: 2 } },
    { error: { code: "input-ended" } },
  ]);
  const rest = await wordie(["--json", "--resume", "--as", "Ann"], { home, input: "!\n" });
  const [start, { sheet }] = objectsIn(rest.stdout);
  expect(start.clue).toBe("Mars");
  expect(sheet.text).toBe("Week [31m 3\nAnn: 1 of 2 found.\n1. 2/5\n2. X/5");

  const read = await wordie(["scores", "-"], {
    input: `${sheet.text}\nwordie scores ${sheet.code}`,
  });
  expect(read.stdout).toMatch(/Word +Ann\n1\. PERKY +2\/5\n2\. PLANET +X\/5\n$/);
  expect((await wordie(["--challenge", sheet.code])).stdout).toBe(read.stdout);
  const cut = await wordie(["--challenge", link.slice(0, -9)]);
  expect(cut.stderr).toContain("cut short");
});

test("a class's sheets are one ranked table, in which an unfinished one gives way", async () => {
  const { code } = await made();
  async function sheetOf(name: string, input: string, home = newFolder()) {
    await wordie(["--json", "--challenge", code, "--as", name], { home, input });
    return (await wordie(["scores", code], { home })).stdout;
  }
  const bo = newFolder();
  const [early, ann] = await Promise.all([
    sheetOf("Bo", "crane\nperky\n", bo),
    sheetOf("=Ann", "perky\nplanet\n"),
  ]);
  expect(early).toMatch(/Bo: 1 of 1 found; 1 not played.*wordie scores 2\w+\n$/s);
  expect(early).not.toContain("PLANET");
  const input = [early, await sheetOf("Bo", "!\n", bo), ann].join("\n");
  const [text, csv, json] = await Promise.all(
    [[], ["--csv"], ["--json"]].map((flag) => wordie(["scores", "-", ...flag], { input })),
  );
  expect(text.stdout).toMatch(/1 +=Ann +2 +2 +1 1\n +2 +Bo +1 +2 +2 X\n.*PLANET +1 of 2.*PERKY/s);
  expect(csv.stdout).toBe(
    "\ufeffRank,Name,Won,Guesses,perky,planet\r\n1,'=Ann,2,2,1,1\r\n2,Bo,1,2,2,X\r\n",
  );
  expect(JSON.parse(json.stdout).sets[0].players).toMatchObject([
    { name: "Bo", rank: 2 },
    { name: "=Ann", rank: 1 },
  ]);
});

test("on the screen, a sheet can be sent between two words, and gives no later word away", async () => {
  const game = await openGame(`--challenge ${(await made()).code}`);
  game.type("perky\r");
  await game.sees("Next word?");
  game.type("o");
  expect(await game.sees("1 not played")).not.toContain("PLANET");
  game.type("qn");
  await game.exited;
  expect(game.history()).toMatch(/1 not played.*wordie scores 2/s);
});

test("a set of Hangman goes on by itself in a pipe, even if nothing is saved", async () => {
  const { code } = await made(["--game", "hangman", "--no-hints"]);
  const input = [..."perky", ..."iceram", "!"].join("\n");
  const { stdout, status } = await wordie(["--challenge", code, "--no-save"], { input });
  expect(stdout).toMatch(/You: 2 of 3 found.*2\. ICE CREAM +0\/8 misses.*wordie scores 2\w+\n$/s);
  expect(status).toBe(0);
});

test("a QR code is drawn and saved, and a set needs one source", async () => {
  const { qr, home } = await made(["--qr", "--qr-file", "set.svg"], SITE);
  expect(qr[2]).toMatch(/^ {4}█▀▀▀▀▀█ .* █▀▀▀▀▀█ {4}$/);
  expect(readFileSync(join(home, "set.svg"), "utf8")).toMatch(/^<svg/);
  const both = await wordie(["challenge", "perky", "--best-of", "5"]);
  expect(both).toMatchObject({ status: 2, stderr: expect.stringContaining("Give one of these") });
});

test("on the screen a set ends on its score sheet, which is signed and left in the scrollback", async () => {
  const game = await openGame(`--challenge ${(await made()).code}`);
  game.type("perky\r");
  await game.sees("Next word?");
  game.type("yplanet\r");
  await game.sees(/Score sheet.*You: 2 of 2 found/s);
  game.type("nZoë\r");
  await game.sees("as Zoë");
  game.type("qq");
  await game.exited;
  expect(game.history()).toMatch(/Zoë: 2 of 2 found.*wordie scores 2/s);
});

test("a friend sees the sender's colours beside their own, then both games, then a rematch", async () => {
  const input = "crane\nshake\nperky\nchallenge Ann\n";
  const sent = await wordie(["--word", "perky", "--yes"], { input });
  const game = await openGame(`--challenge ${/--challenge (\w+)/.exec(sent.stdout)[1]}`);
  await game.sees("Your rival: Ann.");
  game.type("moist\r");
  await game.sees(/M +O +I +S +T/);
  const row = game
    .text()
    .split("\n")
    .findIndex((line) => /M +O +I +S +T/.test(line));
  const line = game.screen.buffer.active.getLine(row);
  const colours = Array.from({ length: 80 }, (_, x) => line.getCell(x).getBgColor());
  const { grey, yellow } = COLOURS;
  expect(colours.filter((colour) => colour > 0).slice(-15)).toEqual(
    [grey, yellow, grey, grey, yellow].flatMap((colour) => [colour, colour, colour]),
  );
  expect(game.text()).not.toMatch(/C +R +A +N +E/);
  game.type("perky\r");
  expect(await game.sees("Rematch?")).toMatch(/M +O +I +S +T +C +R +A +N +E.*You win the race/s);
  game.type("y!y");
  await game.sees("give Ann the rematch");
});

test("a program can race the coach, and a shared seed has its link", async () => {
  const raced = await wordie(["--word", "perky", "--race", "--json"], { input: "perky\n" });
  expect(objectsIn(raced.stdout)).toMatchObject([
    { rival: "Coach" },
    { rival: [expect.stringMatching(/^[BYG]{5}$/)] },
    { race: { result: "won", guesses: expect.arrayContaining(["perky"]) } },
  ]);
  const shared = await wordie(["durdle", "--seed", "a b", "-y"], {
    input: "!\nshare\n",
    env: SITE,
  });
  expect(shared.stdout).toContain("https://example.com/wordie/durdle/?seed=a+b\n");
});

async function setOfWords(words: string, ...flags: string[]) {
  const home = newFolder();
  writeFileSync(join(home, "words.txt"), words);
  const { stdout, stderr } = await wordie(["challenge", "--words", "words.txt", ...flags], {
    home,
  });
  return { code: stdout.trim(), stderr };
}

test("a corrected set keeps its results, takes its own words, and has a sheet for each name", async () => {
  const home = newFolder();
  async function sheetAfter(code: string, name: string, input: string) {
    const { stdout } = await wordie(["--json", "--challenge", code, "--as", name], { home, input });
    return objectsIn(stdout).at(-1).sheet?.text.split("\n").slice(1).join(" ");
  }
  const typo = await setOfWords("perro\nleche\nkeso\n");
  expect(typo.stderr).toContain("The dictionary lacks most of these words");
  await sheetAfter(typo.code, "Ann", "leche\nperro\nleche\n");
  const { code } = await setOfWords("perro\nleche\nqueso\n");
  expect(await sheetAfter(code, "Ann", "!\n")).toBe("Ann: 2 of 3 found. 1. 2/5 2. 1/5 3. X/5");
  expect(await sheetAfter(code, "Bo", "!\n!\nqueso\n")).toBe(
    "Bo: 1 of 3 found. 1. X/5 2. X/5 3. 1/5",
  );

  const game = await openGame(`--challenge ${code}`);
  game.type("perro\r");
  await game.sees("play as someone else");
  game.type("e!y");
  await game.sees("You gave up. The word was PERRO");
});

test("pupils take turns by name, and each finds their own sheet again", async () => {
  const home = newFolder();
  const { code } = await setOfWords("perky\nplanet\n");
  const input = "crane\nperky\nplanet\nsheet Ann\nplayer Bo\n!\n";
  await wordie(["--challenge", code, "--yes"], { home, input });
  const sheetAfter = async (flags: string[], input: string) =>
    objectsIn((await wordie(["--json", ...flags], { home, input })).stdout).at(-1).sheet?.text;
  const cy = await sheetAfter(["--resume", "--as", "Cy"], "perky\n!\n");
  expect(cy).toContain("Cy: 1 of 2 found.\n1. 1/5\n2. X/5");
  await sheetAfter(["--challenge", code, "--as", "Bo"], "garden\n");
  expect(await sheetAfter(["--resume"], "planet\n")).toContain("Bo: 1 of 2 found.\n1. X/5\n2. 2/5");
  const back = await wordie(["--challenge", code, "--yes"], { home, input: "!\n!\nplayer Ann\n" });
  expect(back.stdout).toContain("Ann: 2 of 2 found.\n1. 2/5\n2. 1/5");
});

test("a best of five is five different games", async () => {
  const { stdout: code } = await wordie(["challenge", "--best-of", "5"]);
  const played = await wordie(["--json", "--challenge", code.trim()], { input: "!\n".repeat(5) });
  expect(new Set(objectsIn(played.stdout).flatMap(({ secrets = [] }) => secrets)).size).toBe(5);
});

test("a race on a finished seed is compared, and its rematch says who won", async () => {
  const codeIn = ({ stdout }) => /--challenge (\w+)/.exec(stdout)[1];
  const [ann, bo] = [newFolder(), newFolder()];
  const seed = ["--seed", "7", "--yes"];
  const first = await wordie(seed, { home: ann, input: "!\nchallenge Ann\n" });
  const secret = /The word was (\w+)/.exec(first.stdout)[1];
  await wordie(seed, { home: bo, input: `xylyl\n${secret}\n` });
  const input = "y\n!\nchallenge Bo\n";
  const race = await wordie(["--challenge", codeIn(first), "--yes"], { home: bo, input });
  expect(race.stdout).toContain("You win the race: you 2/5, Ann X/5.");
  const rematch = await wordie(["--challenge", codeIn(race), "--yes"], { home: ann, input: "!\n" });
  expect(rematch.stdout + rematch.stderr).toContain("Bo won the last race: you X/5, Bo 2/5.");
});

test("Hangman takes a phrase, and the history shows it as written", async () => {
  const home = newFolder();
  const bear = await wordie(["hangman", "--word", "polar bear", "--json"], { home, input: "!\n" });
  expect(objectsIn(bear.stdout).at(-1).secrets).toEqual(["polar bear"]);
  const made = await wordie(["challenge", "qwxz-café", "--game", "hangman"]);
  const played = await wordie(["--challenge", made.stdout.trim()], { home, input: "!\n" });
  expect(made.stderr + played.stderr + played.stdout).not.toContain("dictionary");
  const { stdout } = await wordie(["stats", "--game", "hangman"], { home });
  expect(stdout).toMatch(/QWXZ-CAFÉ.*POLAR BEAR/s);
});

test("a set too long for a chat is warned of", async () => {
  const noise = (text: string) => createHash("sha256").update(text).digest("hex");
  const rows = Array.from({ length: 45 }, (_, i) => {
    const word = noise(`${i}`).replace(/\d/g, "").slice(0, 9);
    return `${word},Like ${noise(word)}`;
  });
  const { code, stderr } = await setOfWords(`word,clue\n${rows.join("\n")}`, "--game", "hangman");
  expect(stderr).toContain(`This link has ${code.length} characters`);
  expect(stderr).toContain("Send its QR code");
});
