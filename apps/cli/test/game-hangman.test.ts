import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newFolder, wordie } from "./support/run.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const lines = (letters: string) => [...letters].map((letter) => `${letter}\n`).join("");
const hintsIn = (text: string) => [...text.matchAll(/there is no: (.)/g)].map(([, hint]) => hint);

test("plain Hangman says the classic transcript on stdout, and nothing else", async () => {
  const home = newFolder();
  writeFileSync(join(home, "words.txt"), "porcupine ".repeat(1200));
  const args = ["hangman", "--words", "words.txt"];
  const { stdout, status } = await wordie(args, { home, input: lines("ez") });
  const [hint] = hintsIn(stdout);
  expect("porcupinez").not.toContain(hint);
  expect(stdout).toBe(`Loading word list from file...
   1200 words loaded.
Welcome to the game, Hangman!
I am thinking of a word that is 9 letters long.
-------------
You have 8 guesses left.
Available letters: abcdefghijklmnopqrstuvwxyz
Please guess a letter: e
Good guess: ________e
-------------
You have 8 guesses left.
Available letters: abcdfghijklmnopqrstuvwxyz
Please guess a letter: z
Oops! That letter is not in my word: ________e
I will give you a hint, there is no: ${hint}
-------------
You have 7 guesses left.
Available letters: ${"abcdfghijklmnopqrstuvwxy".replace(hint, "")}
Please guess a letter: 
`);
  expect(status).toBe(1);
});

test("a win ends the transcript, whatever letters are left in the pipe", async () => {
  const input = lines("aplEyyy");
  const { stdout, stderr, status } = await wordie(["hangman", "--word", "apple"], { input });
  expect(stdout).toMatch(/^Welcome to the game, Hangman!\n/);
  expect(stdout).toMatch(/Good guess: apple\n-{13}\nCongratulations, you won!\n$/);
  expect(stderr).toMatch(/^APPLE: \w/);
  expect(status).toBe(0);
});

test("the last wrong guess loses, with no hint after it", async () => {
  const args = ["hangman", "--word", "apple", "--guesses", "2"];
  const { stdout, status } = await wordie(args, { input: lines("zqx") });
  expect(stdout).toContain("You have 1 guess left.\n");
  expect(hintsIn(stdout)).toHaveLength(1);
  expect(stdout).toMatch(/_____\n-{13}\nSorry, you ran out of guesses\. The word was apple\.\n$/);
  expect(status).toBe(0);
});

test("z, z, Z, the hinted letter and what is not one letter cost one guess in all", async () => {
  const args = ["hangman", "--word", "apple"];
  const [hint] = hintsIn((await wordie(args, { input: "z\n" })).stdout);
  const { stdout } = await wordie(args, { input: `${lines(`zzZ${hint}7`)}ab\n\n` });
  expect(stdout.match(/Oops! You've already guessed that letter: _____\n/g)).toHaveLength(3);
  expect(stdout.match(/have \d/g)).toEqual(["have 8", ...Array(6).fill("have 7")]);
});

test("--no-hints gives none", async () => {
  const args = ["hangman", "--word", "zzz", "--no-hints"];
  const { stdout } = await wordie(args, { input: lines(ALPHABET) });
  expect(hintsIn(stdout)).toEqual([]);
  expect(stdout).toContain("Sorry, you ran out of guesses. The word was zzz.");
});
