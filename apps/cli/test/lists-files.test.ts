import { rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newFolder, objectsIn, wordie } from "./support/run.ts";

const WORDS = ["apple", "grape", "lemon", "mango"];
const CLEAN = `${WORDS.join("\n")}\n`;
const utf16 = Buffer.from(`\ufeff${WORDS.join("\r\n")}`, "utf16le");

function folderWith(contents: string | Uint8Array): string {
  const folder = newFolder();
  writeFileSync(join(folder, "words.txt"), contents);
  return folder;
}

test.each([
  ["clean", CLEAN],
  ["on one line", WORDS.join(" \t ")],
  ["with commas and semicolons", "apple,grape; lemon;mango,"],
  ["in any letter case", "Apple\nGRAPE\nlemon\nManGo"],
  ["with a byte-order mark and CRLF", `\ufeff${WORDS.join("\r\n")}\r\n`],
  ["as UTF-16", utf16],
  ["as big-endian UTF-16", Buffer.from(utf16).swap16()],
  ["in quotes", '"apple"\n"grape"\n\'lemon\'\n"mango"\n'],
  ["beside dates and numbers", WORDS.map((word, i) => `${i},2026-03-0${i + 1},${word}`).join("\n")],
  ["under a title", `My favourite fruit\n${CLEAN}`],
  ["under a header", `Word\n${CLEAN}`],
])("a word file saved %s gives the same words", async (_, contents) => {
  const args = ["--json", "--words", "words.txt", "--boards", "4"];
  const launch = { cwd: folderWith(contents), input: "!\n" };
  const { stdout, stderr } = await wordie(args, launch);
  expect(stderr).toContain("4 words loaded.");
  expect(objectsIn(stdout).at(-1).secrets.sort()).toEqual(WORDS);
});

test("skipped entries are counted and explained, on stderr", async () => {
  const home = folderWith("ISO9000 low-level it's Apple");
  const args = ["hangman", "--words", "words.txt"];
  const { stdout, stderr } = await wordie(args, { home, input: "!\n" });
  expect(stdout).toContain("\n   1 word loaded.\n");
  expect(stdout).toContain("The word was apple.");
  expect(stderr).toContain("Skipped 3 entries: 3 with characters other than a to z");
});

test.each([
  ["missing", (path) => rmSync(path), "file-missing"],
  ["empty", (path) => writeFileSync(path, ""), "file-empty"],
  ["binary", (path) => writeFileSync(path, Buffer.from([137, 80, 0, 0, 1, 2, 0])), "file-binary"],
  ["over 50 MB", (path) => truncateSync(path, 51e6), "file-too-large"],
  ["without a word of five letters", (path) => writeFileSync(path, "cat dog"), "no-words"],
])("a file that is %s is refused before the welcome", async (_, spoil, code) => {
  const home = folderWith(CLEAN);
  spoil(join(home, "words.txt"));
  const asJson = await wordie(["--json", "--words", "words.txt"], { home });
  expect(objectsIn(asJson.stdout)).toMatchObject([{ error: { code } }]);
  const { stdout, status } = await wordie(["--words", "words.txt"], { home });
  expect(stdout).not.toContain("Welcome");
  expect(status).toBe(1);
});

test("a game from a file resumes with its words after the file has gone", async () => {
  const home = folderWith("zzyzx qwxyz xyzzy");
  const args = ["durdle", "--json", "--words", "words.txt", "--seed", "1"];
  await wordie(args, { home, input: "crane\n" });
  rmSync(join(home, "words.txt"));
  const { stdout } = await wordie(["--resume", "--json"], { home, input: "zzyzx\nqwxyz\nxyzzy\n" });
  const events = objectsIn(stdout);
  expect(events.map(({ event }) => event)).not.toContain("refused");
  expect(events.at(-1).result).toBe("won");
});

test("playing again deals each word of the file before any comes twice", async () => {
  const args = ["--yes", "--words", "words.txt"];
  const { stdout } = await wordie(args, {
    home: folderWith(CLEAN),
    input: `${"!\ny\n".repeat(3)}!\n`,
  });
  const secrets = [...stdout.matchAll(/The word was (\w+)/g)].map(([, word]) => word.toLowerCase());
  expect(secrets.sort()).toEqual(WORDS);
});

test("no control character from a file or its name reaches the terminal", async () => {
  const home = folderWith("apple \x1b[2Jwiped \x9b31m bell\x07 grape lemon mango melon peach");
  for (const name of ["words.txt", "\x1b[2J.txt"]) {
    const { stdout, stderr } = await wordie(["hangman", "--words", name], { home, input: "!\n" });
    expect(stderr).toMatch(/Skipped|does not exist/);
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
});
