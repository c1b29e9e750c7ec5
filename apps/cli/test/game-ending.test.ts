import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { newFolder, objectsIn, wordie } from "./support/run.ts";
import { openGame, rowOf } from "./support/screen.ts";

const [DOWN, RIGHT, LEFT, UP] = ["\x1b[B", "\x1b[C", "\x1b[D", "\x1b[A"];
const GRID = "Wordie 2/5\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩";
const MARCH = { now: "2026-03-09T12:00:00Z", env: { TZ: "UTC" } };

async function won(flags = "", launch = {}) {
  const game = await openGame(`--word perky${flags}`, launch);
  game.type("crane\rperky\r\r");
  await game.sees("Play again?");
  return game;
}

test("playing again deals a random word under the same rules, but a second Enter does not", async () => {
  const game = await won(" --hard --turns 4");
  game.type("t");
  await game.sees("Played");
  game.type("qy");
  expect(await game.sees("built-in word")).toContain("5 letters · 4 turns · hard mode");
});

test("the review is one key away, and Esc comes back", async () => {
  const game = await won("", { rows: 50 });
  game.type("r");
  await game.sees(/Won in.*Skill.*words before/s);
  game.type("\x1b");
  await game.sees("Play again?");
});

test("sharing shows the grid, copies it through the terminal, and leaves it in the scrollback", async () => {
  const game = await won("", { env: { SSH_CONNECTION: "yes" } });
  game.type("sc");
  expect(await game.sees("terminal's clipboard")).toContain("Wordie 2/5");
  expect(game.output()).toContain(`\x1b]52;c;${Buffer.from(GRID).toString("base64")}\x07`);
  game.type("w");
  await game.sees("Guess 1: 0 in place, 2 elsewhere.");
  game.type("qq");
  await game.exited;
  expect(game.text()).toContain("Wordie 2/5");
});

test("the platform's own tool is used to copy when there is one", async () => {
  const home = newFolder();
  for (const tool of ["xsel", "xclip", "pbcopy"]) {
    writeFileSync(join(home, tool), "#!/bin/sh\ncat > copied\n", { mode: 0o755 });
  }
  const PATH = home + delimiter + process.env.PATH;
  const env = { PATH, DISPLAY: "none", WAYLAND_DISPLAY: undefined, WSL_DISTRO_NAME: undefined };
  const game = await won("", { home, env });
  game.type("sc");
  await game.sees("Copied.");
  expect(readFileSync(join(home, "copied"), "utf8")).toBe(GRID);
});

test("a game can be passed on as a challenge", async () => {
  const game = await won(" --hard");
  game.type("c");
  const [, wrapped] = /--challenge(.*?)C copy/s.exec(await game.sees(/--challenge.*Esc/s));
  const code = wrapped.replace(/\s/g, "");
  const { stdout } = await wordie(["--json", "--challenge", code], { input: "perky\n" });
  expect(objectsIn(stdout)).toMatchObject([{ hard: true }, {}, { result: "won" }]);
});

test("the menu refuses options that clash, with the reason, and plays those that don't", async () => {
  const game = await won(" --hard");
  game.type(`m${DOWN}${DOWN}${RIGHT}${RIGHT}\r`);
  await game.sees(/unwinnable/);
  game.type(`${DOWN}${RIGHT}${DOWN}${DOWN}${RIGHT}`);
  await game.sees("Guess four six-letter words in nine turns.");
  game.type("\r");
  await game.sees("6 letters · 9 turns · 4 boards");
});

test("the menu shows only the options of the game chosen", async () => {
  const game = await won(" --hard");
  game.type(`m${LEFT}`);
  expect(await game.sees(/Wrong guesses +8.*Esc/s)).not.toContain("Hard mode");
  game.type(`${UP.repeat(5)}${RIGHT}\r`);
  await game.sees("Hangman  8 wrong guesses · evil host");
});

test("the calendar shows how past dailies went, stops at today, and plays the day chosen", async () => {
  const launch = { ...MARCH, home: newFolder() };
  await wordie(["--daily", "2026-03-02", "--json"], { ...launch, input: "!\n" });
  await wordie(["--daily", "2026-03-01", "--json"], { ...launch, input: "xylyl\n" });
  const game = await won("", launch);
  game.type(`m${DOWN}${RIGHT}${RIGHT}\r${RIGHT}${DOWN}`);
  expect(await game.sees("Wordie #68, 2026-03-09")).toMatch(/March 2026.* 1….* 2×/s);
  game.type(`${UP}${LEFT}\r`);
  expect(await game.sees(/Wordie #60 .*give up/s)).toMatch(rowOf("xylyl"));
});

test("a finished daily opens on its result, and counts down to the next", async () => {
  const launch = { ...MARCH, home: newFolder() };
  await wordie(["--daily", "--json"], { ...launch, input: "!\n" });
  const game = await openGame("--daily", launch);
  const [first] = /Next daily Wordie in 1\d:\d\d:\d\d/.exec(await game.sees("Next daily"));
  await game.sees(new RegExp(`(?!${first})Next daily`));
});

test("with several boards the meanings have a page of their own", async () => {
  const game = await openGame("--word perky,abide");
  game.type("perky\rabide\rd");
  await game.sees(/PERKY: .*ABIDE: /s);
});

test("today's daily is offered after any game, until it has been played", async () => {
  const game = await won("", MARCH);
  await game.sees("Today's daily Wordie is ready");
  game.type("p");
  await game.sees("Wordie #68");
  game.type("!y");
  await game.sees("Next daily");
  game.type("y!y");
  expect(await game.sees(/Wordie {2}5 letters.*Play again/s)).not.toMatch(/daily/i);
});

test("a past daily shows its date, and the calendar opens there again", async () => {
  const game = await openGame("--daily 2026-01-05", MARCH);
  expect(game.text()).toContain("Wordie #5  2026-01-05");
  game.type("!y");
  await game.sees("Play again?");
  game.type(`m${DOWN}${RIGHT}${RIGHT}\r`);
  await game.sees(/January 2026.*‹ 5×›/s);
  expect((await wordie(["--yes", "--daily", "2026-01-05"], MARCH)).stdout).toContain("2026-01-05");
});
