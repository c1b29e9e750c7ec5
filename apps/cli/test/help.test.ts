import { expect, test } from "vitest";
import { wordie } from "./support/run.ts";

const printed = async (line: string) => (await wordie(line.split(" "))).stdout;
const completions = async (line: string) =>
  (await printed(`__complete -- ${line}`)).match(/^[^\t\n]+/gm) ?? [];
const wordsIn = (text: string) => text.match(/[\w-]+/g) ?? [];

function expectToFit(help: string): void {
  expect(help.trimEnd().split("\n").length).toBeLessThan(24);
  expect(help).not.toMatch(/.{81}/);
}

test("help fits a small terminal, in three groups that name every command", async () => {
  const [help, commands] = await Promise.all([printed("--help"), completions("")]);
  expectToFit(help);
  expect(help).toMatch(/^Examples:.*\nPlay\n.*\nCoach\n.*\nFriends\n/s);
  expect(commands).toContain("host");
  expect(wordsIn(help)).toEqual(expect.arrayContaining(commands));
});

test.each([
  ["play", "--hard", "--gentle"],
  ["hangman", "--guesses", "--hard"],
])("the help of %s fits, with its own flags alone", async (game, own, another) => {
  const [short, whole] = await Promise.all([printed(`${game} --help`), printed(`help ${game}`)]);
  expectToFit(short);
  expect(short).toMatch(new RegExp(`Options:\n  --daily.*\n  ${own} `));
  const described = whole.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) ?? [];
  expect(described).toContain("--evil");
  expect(wordsIn(short)).toEqual(expect.arrayContaining(described));
  for (const flag of [another, "--sheet"]) expect(wordsIn(short)).not.toContain(flag);
});

test.each([
  ["es", "Ejemplos"],
  ["fr", "Exemples"],
  ["de", "Beispiele"],
  ["pt", "Exemplos"],
])("help is in %s when asked, and still fits", async (language, heading) => {
  const lines = ["--help", "play --help", "durdle --help", "hangman --help"];
  const pages = await Promise.all(lines.map((line) => printed(`${line} --language ${language}`)));
  for (const help of pages) {
    expect(help).toMatch(new RegExp(`^${heading}`));
    expectToFit(help);
  }
});

test("wordie daily points to --daily", async () => {
  const { status, stderr } = await wordie(["daily"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Try "wordie --daily"')]);
});
