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

test.each([
  ["first", "crane\r"],
  ["second", "n\rcrane\r"],
])("a guess at a newcomer's %s question is played", async (_, keys) => {
  const terminal = openTerminal(["--word", "perky"], { env: { NO_COLOR: "1" } });
  await terminal.sees("instructions?");
  terminal.type(keys);
  await terminal.sees(/BYBBY.*give up/s);
});

test("a returning player's guess is played, even if it begins with a shortcut's key", async () => {
  const terminal = openTerminal(["--plain"], returning());
  await terminal.sees("Type a guess");
  terminal.type("ranch\r");
  expect(await terminal.sees(/Guess 2 of 5|You won/)).not.toContain("Durdle:");
});

test("a returning player has one prompt before a daily too", async () => {
  const terminal = openTerminal(["--daily"], returning());
  await terminal.sees("Type a guess");
  terminal.type("\r");
  await terminal.sees(/Wordie #68.*give up/s);
});

test("the menu reaches statistics, friends and the coach, and comes back", async () => {
  const terminal = openTerminal(["menu"], returning());
  const steps = [
    ["F friends", "t"],
    [/\$ wordie stats.*Unfinished.*Press any key/s, " "],
    ["New game", "f"],
    ["Start a live room", "3\rperky\r"],
    [/wordie --challenge \w+.*Press any key/s, " "],
    ["New game", "c"],
    ["A nudge", "\r"],
    ["New game", "q"],
  ] as const;
  for (const [shown, keys] of steps) {
    await terminal.sees(shown);
    terminal.type(keys);
  }
  expect((await terminal.exited).exitCode).toBe(0);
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
