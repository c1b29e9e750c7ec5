import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openProgram } from "./support/pty.ts";
import { commandFor, newFolder, wordie } from "./support/run.ts";
import { openGame, rowOf } from "./support/screen.ts";

const PRELOAD = `import { writeFileSync } from "node:fs";
  writeFileSync("pid", String(process.pid));
  process.on("SIGUSR2", () => { throw new Error("Out of the blue"); });`;

/** The game under a shell with job control, which prints the terminal's settings around it. */
async function inShell(afterwards = "") {
  const home = newFolder();
  const command = commandFor(["--yes", "--word", "perky"], { home, preload: PRELOAD });
  const report = 'echo "status $? with $(stty -g)"';
  const script = `set -m; trap : INT; ${report}; "$@"; ${report}; ${afterwards} echo over; read _`;
  const args = ["-c", script, "sh", process.execPath, ...command.args];
  const terminal = openProgram("sh", { ...command, args }, { columns: 200 });
  await terminal.sees("give up");
  terminal.type("crane\rmo");
  await terminal.sees(rowOf("mo"));
  const pid = Number(readFileSync(join(home, "pid"), "utf8"));
  return { ...terminal, home, signal: (name) => process.kill(pid, name) };
}

function expectRestored(terminal) {
  const settings = [...terminal.history().matchAll(/status \d+ with (\S+)/g)].map(([, s]) => s);
  expect(settings.length).toBeGreaterThan(1);
  expect(new Set(settings).size).toBe(1);
  expect(terminal.screen.buffer.active.type).toBe("normal");
  expect(terminal.screen.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
  const output = terminal.output();
  expect(output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(output.lastIndexOf("\x1b[?25l"));
}

test.each([
  ["a win", (t) => t.type("\x15perky\rq"), 0, "You won!"],
  ["Ctrl-C", (t) => t.type("\x03"), 130, "wordie --resume"],
  ["Ctrl-D", (t) => t.type("\x04"), 1, "wordie --resume"],
  ["SIGINT", (t) => t.signal("SIGINT"), 130, "wordie --resume"],
  ["SIGTERM", (t) => t.signal("SIGTERM"), 143, "wordie --resume"],
  ["SIGHUP", (t) => t.signal("SIGHUP"), 129, "wordie --resume"],
  ["a crash", (t) => t.signal("SIGUSR2"), 1, "Out of the blue"],
])("the terminal is as it was found after %s", async (_, end, status, said) => {
  const terminal = await inShell();
  end(terminal);
  const shown = await terminal.sees(/^over$/m);
  expect(shown).toMatch(new RegExp(`status ${status} with \\S+\\nover`));
  expect(shown).toContain(said);
  expectRestored(terminal);
});

test.each([
  ["Ctrl-Z", (t) => t.type("\x1a")],
  ["SIGTSTP", (t) => t.signal("SIGTSTP")],
])("%s gives the terminal back, and fg goes on where the game was", async (_, stop) => {
  const terminal = await inShell(
    'echo waiting; read _; fg >/dev/null; echo "status $? with $(stty -g)";',
  );
  stop(terminal);
  await terminal.sees(/^waiting$/m);
  expectRestored(terminal);
  terminal.resize(120, 30);
  terminal.type("\r");
  expect(await terminal.sees(/^ {40,50}Wordie/m)).toMatch(rowOf("mo"));
  terminal.type("\x15perky\rq");
  expect(await terminal.sees(/^over$/m)).toContain("You won!");
  expectRestored(terminal);
});

test("closing the window ends the game, and loses no move", async () => {
  const home = newFolder();
  const game = await openGame("--word perky", { home });
  game.type("crane\rstorm\rmo");
  await game.sees(rowOf("mo"));
  game.pty.destroy();
  await game.exited;
  const { stdout } = await wordie(["--resume"], { home });
  expect(stdout).toMatch(/CRANE BYBBY\nSTORM BBBYB\n.*Guess 3 of 5/s);
});
