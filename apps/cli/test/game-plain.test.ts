import { expect, test } from "vitest";
import { openTerminal } from "./support/pty.ts";
import { newFolder, start, wordie } from "./support/run.ts";

const PERKY = ["--word", "perky"];

test("the welcome says five turns, offers the instructions and asks if the player is ready", async () => {
  const { stdout, status } = await wordie(PERKY, { input: "y\n\nperky\n" });
  expect(stdout).toMatch(
    /^Welcome to Wordie!\n.*five turns.*\n.*instructions\?.*real word.*ready\?.*You won!/s,
  );
  expect(status).toBe(0);
});

test("a player who is not ready leaves politely, with no game", async () => {
  const { stdout, status } = await wordie(PERKY, { input: "n\nno\n" });
  expect(stdout).not.toMatch(/real word|Guess 1/);
  expect(stdout).toContain("Come back any time");
  expect(status).toBe(0);
});

test.each([[[]], [["--yes"]]])("piped guesses alone play a game, with flags %j", async (flags) => {
  const input = "\ufeff  CRANE \r\n\r\nperky";
  const { stdout, status } = await wordie([...PERKY, ...flags], { input });
  expect(stdout).toContain(
    "CRANE BYBBY\nPERKY GGGGG\nYou won! You found PERKY in 2 guesses.\nPERKY: ",
  );
  expect(stdout.includes("Welcome")).toBe(flags.length === 0);
  expect(stdout).not.toContain("\x1b");
  expect(status).toBe(0);
});

test("five misses lose, which is still status 0", async () => {
  const input = "crane\nstorm\nbuild\nquick\nfavor\n";
  const { stdout, status } = await wordie([...PERKY, "--yes"], { input });
  expect(stdout).toContain("Game over. The word was PERKY.");
  expect(status).toBe(0);
});

test("input that ends mid-game is status 1, and the game resumes with its rows", async () => {
  const home = newFolder();
  const first = await wordie(["durdle", ...PERKY, "--yes"], { home, input: "parry\n" });
  expect(first).toMatchObject({ status: 1, stderr: expect.stringContaining("wordie --resume") });
  expect((await wordie(["hangman", "--resume"], { home })).stderr).toContain("no unfinished game");
  const { stdout } = await wordie(["--resume"], { home, input: "perky\n" });
  expect(stdout).toMatch(/^Durdle.*PARRY GBGYG\n.*Guess 2: perky.*in 2 guesses/s);
  expect(await wordie(["--resume"], { home })).toMatchObject({ status: 1 });
});

test("--resume takes the id of any saved game", async () => {
  const home = newFolder();
  await wordie([...PERKY, "--yes"], { home, input: "crane\n" });
  const [, id] = /"id":"([^"]+)"/.exec((await wordie(["stats", "--json"], { home })).stdout);
  await wordie(["hangman"], { home, input: "e\n" });
  expect((await wordie(["--resume", id], { home })).stdout).toContain("CRANE BYBBY");
  expect((await wordie(["--resume", "no-such"], { home })).stderr).toContain("No saved game");
});

test("marks stay text when colour is forced", async () => {
  const launch = { input: "crane\n", env: { FORCE_COLOR: "1" } };
  const { stdout } = await wordie([...PERKY, "--yes"], launch);
  expect(stdout).toContain("m R \x1b[0m");
  expect(stdout).toContain(" BYBBY\n");
});

test("after a game come its review, share, challenge, statistics and menu", async () => {
  const menu = "menu\nboards 3\nboards 2\nhard on\nlength 6\n\n";
  const input = `crane\nperky\nreview\nshare\nchallenge\nstats\n${menu}!\n`;
  const { stdout, status } = await wordie([...PERKY, "--yes"], { input });
  expect(stdout).toMatch(/words before.*Wordie 2\/5\n\n⬛🟨⬛⬛🟨\n.*--challenge 1.*Played/s);
  expect(stdout).toMatch(/Boards must be.*cannot combine several boards with hard mode/s);
  expect(stdout).toMatch(/Wordie: 6 letters, 7 turns, 2 boards\..*The words were \w{6} and/s);
  expect(status).toBe(0);
});

test("control characters in a clue or a guess never reach the terminal", async () => {
  const made = await wordie(["challenge", "perky", "--clue", "a\x1b[2Jb\x9bc\u202ed"]);
  const input = "\x1b]0;title\x07\n!\n";
  const { stdout } = await wordie(["--yes", "--challenge", made.stdout.trim()], { input });
  expect(stdout).toContain("Clue: a [2Jb c d\n");
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test("a line of megabytes is one refused guess", async () => {
  const input = `${"a".repeat(5e6)}\nperky\n`;
  const { stdout } = await wordie([...PERKY, "--yes"], { input });
  expect(stdout.match(/Too long/g)).toHaveLength(1);
  expect(stdout).toContain("in 1 guess.");
});

test("Ctrl-C at a prompt is status 130", async () => {
  const { child, output, done } = start(PERKY);
  await expect.poll(() => output.stdout, { timeout: 60_000 }).toContain("instructions?");
  child.kill("SIGINT");
  expect((await done).status).toBe(130);
});

test("--plain in a terminal never moves the cursor, and ignores arrow keys", async () => {
  const terminal = openTerminal([...PERKY, "--plain"], { env: { NO_COLOR: "1" } });
  await terminal.sees("instructions?");
  terminal.type("eh\r");
  await terminal.sees("Please answer y or n.");
  terminal.type("\r\rpe\x1b[Drky\r");
  await terminal.sees("Play again?");
  terminal.type("\r");
  expect((await terminal.exited).exitCode).toBe(0);
  expect(terminal.output()).not.toContain("\x1b");
});
