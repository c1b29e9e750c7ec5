import { expect, test } from "vitest";
import { gameOf, store } from "./support/games.ts";
import { openTerminal } from "./support/pty.ts";
import { newFolder, wordie } from "./support/run.ts";

const returning = () => ({
  home: store(newFolder(), gameOf("perky", "crane", { rules: { game: "durdle" } })),
  now: "2026-03-09T12:00:00Z",
  env: { TZ: "UTC" },
});

test.each([
  ["r", /Durdle.*BYBBY/s],
  ["D", /Wordie #68.*give up/s],
  ["m", /New game.*Hard mode/s],
  ["\r", /Wordie {2}5 letters.*give up/s],
  ["n\r", /Wordie {2}5 letters.*give up/s],
  ["y\r", /real word.*Are you ready\?/s],
])("a returning player is greeted, and %j is all that they need press", async (keys, screen) => {
  const terminal = openTerminal([], returning());
  expect(await terminal.sees("instructions?")).toMatch(
    /Welcome.*R {2}resume your unfinished Durdle/s,
  );
  terminal.type(keys);
  await terminal.sees(screen);
});

test("Ctrl-C leaves the one-key welcome", async () => {
  const terminal = openTerminal([], returning());
  await terminal.sees("instructions?");
  terminal.type("\x03");
  expect((await terminal.exited).exitCode).toBe(130);
});

test("a returning player's piped input still answers both questions", async () => {
  const { stdout } = await wordie([], { ...returning(), input: "n\nn\n" });
  expect(stdout).toMatch(/^Welcome.*\n.*\nWould you.* n\nAre you ready.* n\nNo problem/);
});

test("wordie menu starts a game of any kind, or leaves without one", async () => {
  const [playing, leaving] = [openTerminal(["menu"]), openTerminal(["menu"])];
  await Promise.all([playing.sees("New game"), leaving.sees("New game")]);
  playing.type("\x1b[D\r");
  leaving.type("q");
  await playing.sees("Hangman  8 wrong guesses");
  expect((await leaving.exited).exitCode).toBe(0);
});
