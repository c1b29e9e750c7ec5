import { expect, test } from "vitest";
import { openTerminal } from "./support/pty.ts";
import { wordie } from "./support/run.ts";

const ROWS = ["crane:BYBBY", "moist:BBBBB"];
const json = async (...args: string[]) => JSON.parse((await wordie([...args, "--json"])).stdout);

test("only the last step names a word, and it is solve's advice under solve's options", async () => {
  const args = [...ROWS, "--hard"];
  const { advice, words, rarer, candidates } = await json("solve", ...args);
  const first = await json("hint", ...args);
  const second = await json("hint", ...args, "--step", "2");
  expect(first).toMatchObject({ step: 1, steps: 3, candidates, missed: 2 });
  expect(first.message).toBe(
    `${candidates} words still fit. Row 2 missed a clue: R is in the word.`,
  );
  expect(second).toMatchObject({
    step: 2,
    steps: 3,
    message: expect.stringMatching(/worth trying/),
  });
  expect(second.letters.filter((letter) => !advice.includes(letter))).toEqual([]);
  expect(JSON.stringify([first, second])).not.toMatch(RegExp([...words, ...rarer].join("|"), "i"));
  expect(await json("hint", ...args, "--step", "3")).toMatchObject({
    step: 3,
    advice,
    words,
    message: expect.stringContaining(advice.toUpperCase()),
  });
});

test("a pipe gets one step, a won game keeps its word, and a bad step is refused", async () => {
  const piped = await wordie(["hint", "--from", "-"], { input: "CRANE ⬛🟨⬛⬛🟨\n" });
  expect(piped.stdout).toMatch(/\d+ words still fit\.\nAdd --step 2 for another hint\.\n$/);
  const won = await wordie(["hint", "--json", "--from", "-"], { input: "PERKY 🟩🟩🟩🟩🟩\n" });
  expect(won.stdout).toMatch(/"solved": ?true/);
  expect(won.stdout).not.toMatch(/perky/i);
  expect(await wordie(["hint", ...ROWS, "--step", "4"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--step takes a whole number from 1 to 3"),
  });
});

test("in a terminal a key asks for each step, and Q stops", async () => {
  const terminal = openTerminal(["hint", ...ROWS]);
  await terminal.sees("any key for another hint");
  terminal.type(" ");
  expect(await terminal.sees("any key for the best guess")).toMatch(/worth trying/);
  expect(terminal.output()).not.toMatch(/perky/i);
  terminal.type("\r");
  expect((await terminal.exited).exitCode).toBe(0);
  expect(terminal.history()).toMatch(/perky.*The best \w+ guess:/s);

  const stopped = openTerminal(["hint", ...ROWS, "--step", "2"]);
  await stopped.sees("any key for the best guess");
  stopped.type("q");
  expect((await stopped.exited).exitCode).toBe(0);
  expect(stopped.output()).not.toMatch(/perky/i);
});

test("in a terminal, a hint with no rows asks for them", async () => {
  const terminal = openTerminal(["hint"]);
  await terminal.sees("Your guesses");
  terminal.type(`${ROWS.join(" ")}\r`);
  expect(await terminal.sees("any key for another hint")).toContain("Row 2 missed a clue");
});

test("a mistyped row is queried once, and is then read as it was meant", async () => {
  const terminal = openTerminal(["solve"]);
  await terminal.sees(/Guess 1[^\n]*:\s*$/);
  terminal.type("mosit:BBBBB\r");
  await terminal.sees("Did you mean MOIST? [Y/n]");
  terminal.type("\r");
  await terminal.sees(/Guess 2[^\n]*:\s*$/);
  terminal.type("perky:GGGGG\r");
  expect((await terminal.exited).exitCode).toBe(0);
  expect(terminal.history().match(/Did you mean/g)).toHaveLength(1);
  expect((await wordie(["hint", "mosit:BBBBB"])).stderr).toContain("Did you mean MOIST?");
});

test("solve with no rows asks for them turn by turn, in a terminal only", async () => {
  const terminal = openTerminal(["solve"]);
  async function reply(prompt: string, line: string) {
    await terminal.sees(RegExp(`${prompt}[^\\n]*:\\s*$`));
    terminal.type(`${line}\r`);
  }
  await reply("Guess 1", "crane");
  await reply("Marks for CRANE", "bybby");
  await reply("Guess 2", "cloud:GBBBB");
  await terminal.sees(/contradict/);
  await reply("Guess 2", "moist:BBBBB");
  await reply("Guess 3", "-");
  await reply("Guess 2", "jerky BGGGG");
  await reply("Guess 3", "ggggg");
  expect((await terminal.exited).exitCode).toBe(0);
  expect(terminal.history()).toContain("Solved: the word is PERKY.");

  const piped = await wordie(["solve"], { input: "crane:BYBBY\n" });
  expect(piped.stdout).not.toMatch(/Guess 1/);
});
