import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTerminal } from "./support/pty.ts";
import { newFolder } from "./support/run.ts";
import { COLOURS, cellsOn, coloursOn, openGame, rowOf } from "./support/screen.ts";

const { green, yellow, grey, orange, blue } = COLOURS;
const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const MISSES = "crane\rstorm\rbuild\rquick\rfavor\r";

test.each([
  ["--word perky", "crane\rperky\r", "You won! You found PERKY in 2 guesses."],
  ["--word perky", MISSES, "Game over. The word was PERKY."],
  ["durdle --word perky", `${MISSES}parry\rperky\r`, "You won! You found PERKY in 7 guesses."],
  ["durdle --word perky", "parry\r!y", "You gave up. The word was PERKY."],
  ["hangman --word apple", "zAple", "Congratulations, you won!"],
  [
    "hangman --word apple",
    "bcdfghijkmnoqrstuvwxyz",
    "Sorry, you ran out of guesses. The word was apple.",
  ],
])("wordie %s with the keys %j ends in: %s", async (line, keys, result) => {
  const game = await openGame(line);
  game.type(keys);
  expect(await game.sees("Play again?")).toContain(result);
  expect(game.text()).toMatch(/(PERKY|APPLE): \w+/);
  game.type("n");
  expect((await game.exited).exitCode).toBe(0);
  expect(game.screen.buffer.active.type).toBe("normal");
  expect(game.text()).toContain(result);
});

test("the screen clears when the player is ready, and the scrollback is kept", async () => {
  const game = openTerminal(["--word", "perky"], { preload: 'console.log("old\\n".repeat(40))' });
  expect(await game.sees("instructions?")).toContain("five turns");
  game.type("y\r");
  expect(await game.sees("Are you ready?")).toContain("in the word, in this place");
  game.type("\r");
  expect(await game.sees("Ctrl-C leave")).not.toContain("Welcome");
  game.type("\x03");
  await game.exited;
  expect(game.history()).toMatch(/^(old\n){40}\nWelcome to Wordie!/);
});

test("tiles and keys take their marks' colours, and set their text colour too", async () => {
  const game = await openGame("--word shake");
  game.type("shows\rcrane\rlakes\r");
  await eventually(() => coloursOn(game, rowOf("lakes"))).toEqual([
    grey,
    yellow,
    yellow,
    yellow,
    yellow,
  ]);
  expect(coloursOn(game, rowOf("shows"))).toEqual([green, green, grey, grey, grey]);
  expect(cellsOn(game, rowOf("shows")).filter((cell) => cell.isFgDefault())).toEqual([]);
  expect(coloursOn(game, rowOf("asdfghjk"))).toEqual([green, green, -1, -1, -1, green, -1, yellow]);
});

test("in high contrast the marks differ by colour and by shape", async () => {
  const game = await openGame("--word perky --high-contrast");
  game.type("prime\r");
  await game.sees(/\[P\] +\(R\) +I +M +\(E\)/);
  expect(coloursOn(game, rowOf("prime"))).toEqual([orange, blue, grey, grey, blue]);
});

test("without colour the marks are text", async () => {
  const game = await openGame("--word perky", { env: { NO_COLOR: "1" } });
  game.type("prime\r");
  await game.sees(/\[P\].*\(R\).* i .* m .*\(E\).* GYBBY/);
  expect(game.output()).not.toMatch(/[34]8;5/);
});

test("Durdle spells out its marks, and a long game scrolls", async () => {
  const game = await openGame("durdle --word perky");
  const more = "about above abuse actor acute admit adopt adult after again agent agree ahead ";
  game.type(`parry\r${MISSES}${more.replaceAll(" ", "\r")}zz`);
  expect(await game.sees(rowOf("zz"))).not.toContain("GBGYG");
  game.type("\x1b[5~\x1b[5~");
  await game.sees(/P +A +R +R +Y +GBGYG/);
  game.type("z");
  await game.sees(rowOf("zzz"));
});

test.each([
  ["Backspace takes one letter", "moix\x7fs", "mois"],
  ["Ctrl-W clears the row", "cra\x17mo", "mo"],
  ["Ctrl-U clears the row", "cra\x15mo", "mo"],
  [
    "arrows, Tab, function keys and Alt type nothing",
    "m\x1b[A\x1bOB\x1b[1;5C\x1b[D\t\x1b[15~\x1bdo",
    "mo",
  ],
  ["a pasted word is typed, and not yet played", "cr\x1b[200~ Moist\r\x1b[201~\x7f", "mois"],
  ["a letter after a refused row starts a new one", "xxxxx\rmo", "mo"],
  ["giving up can be taken back", "m!no", "mo"],
])("%s", async (_, keys, row) => {
  const game = await openGame("--word perky");
  game.type(keys);
  await game.sees(rowOf(row));
});

test("a refusal gives its reason until the next key", async () => {
  const game = await openGame("--word cynic --hard");
  game.type("cecum\rcandy\r");
  await game.sees("Guess must contain 2 C's");
  game.type("\x15é");
  await game.sees("Use only the letters A to Z");
  game.type("cy");
  expect(await game.sees(rowOf("cy"))).not.toContain("Use only");
});

test("typing goes on while the coach thinks, and the hint comes in steps", async () => {
  const preload = `import { isMainThread } from "node:worker_threads";
    import { existsSync } from "node:fs";
    const wait = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    while (!isMainThread && !existsSync("go")) wait();`;
  const home = newFolder();
  const game = await openGame("--word perky", { home, preload });
  game.type("crane\r?mo");
  expect(await game.sees(rowOf("mo"))).toContain("Thinking...");
  writeFileSync(join(home, "go"), "");
  expect(await game.sees(/\d+ words still fit\./)).not.toContain("letter worth");
  game.type("??");
  await game.sees(/letter worth trying.*guess\s+is/s);
});

test("Hangman draws the gallows, speaks each hint and refuses a pasted word", async () => {
  const game = await openGame("hangman --word apple --guesses 4");
  game.type("z");
  const shown = await game.sees(/I will give you a hint, there is no: [^aplez]/);
  expect(shown).toMatch(/\(o\.o\).*3 guesses left/s);
  game.type("\x1b[200~bcd\x1b[201~");
  expect(await game.sees("one letter at a time")).toContain("3 guesses left");
});

test("a resize redraws the game, and a window too small says so", async () => {
  const game = await openGame("--word perky");
  game.type("crane\rmo");
  await game.sees(rowOf("mo"));
  game.resize(30, 4);
  await game.sees("larger");
  game.resize(40, 14);
  expect(await game.sees(/Ctrl-C leave/)).toMatch(rowOf("crane"));
  expect(game.text()).toMatch(rowOf("mo"));
});

test("when a move cannot be saved the game goes on, and says so", async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, "file"), "");
  const game = await openGame("--word perky", { cwd, home: join(cwd, "file") });
  game.type("crane\r");
  expect(await game.sees(/not\s+(be\s+)?saved?/i)).toMatch(rowOf("crane"));
  game.type("\x03");
  await game.exited;
  expect(game.text()).not.toContain("--resume");
});

test("Space leaves a blank, which must be filled in before the row is played", async () => {
  const game = await openGame("--word perky");
  game.type("p r y\r");
  expect(await game.sees("Fill in the blanks")).toMatch(/P\W+_\W+R\W+_\W+Y/);
});

test("the help is one key away, and the row is still there afterwards", async () => {
  const game = await openGame("--word perky --hard");
  game.type("per/");
  await game.sees(/How to play.*Hard mode: keep.*in this place.*Space/s);
  game.type("qky\r");
  await game.sees("You won!");
});
