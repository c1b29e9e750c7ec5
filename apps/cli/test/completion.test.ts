import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { openProgram } from "./support/pty.ts";
import { BIN, commandFor, newFolder, wordie } from "./support/run.ts";

test.each([
  ["ha", ["hangman"]],
  ["__", []],
  ["--da", ["--daily"]],
  ["help du", ["durdle"]],
  ["--json words ", ["update", "status", "check", "read", "list", "help"]],
  ["hangman --gu", ["--guesses"]],
  ["durdle --turns 6 --hi", ["--high-contrast"]],
  ["solve --rule ", ["wordle", "durdle"]],
  ["hangman --words ", [":files"]],
  ["stats import ", [":files"]],
  ["prefs set hi", ["hints", "high-contrast"]],
  ["completion ", ["bash", "zsh", "fish"]],
])('"wordie %s" completes to %j', async (typed, names) => {
  const { stdout } = await wordie(["__complete", "--", ...typed.split(" ")]);
  expect(stdout.match(/^[^\t\n]+/gm) ?? []).toEqual(names);
});

const SHELLS = {
  bash: [["--norc", "-i"], 'eval "$(wordie completion bash)"'],
  zsh: [["-f", "-i"], 'autoload compinit; compinit -D -u; eval "$(wordie completion zsh)"'],
  fish: [
    ["--no-config", "-i"],
    "set fish_autosuggestion_enabled 0; wordie completion fish | source",
  ],
};

const isInstalled = (shell) =>
  process.platform !== "win32" && !spawnSync(shell, ["--version"]).error;

async function pressTabIn(shell: string) {
  const [args, load] = SHELLS[shell];
  const home = newFolder();
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`;
  writeFileSync(join(home, "wordie"), launcher, { mode: 0o755 });
  writeFileSync(join(home, "fruit.txt"), "");
  const env = { HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const command = commandFor([], {
    home,
    env: { ...env, PATH: home + delimiter + process.env.PATH },
  });
  const terminal = openProgram(shell, { ...command, args }, { columns: 200 });
  await terminal.sees(/\S/);
  terminal.type(`${load}; echo load''ed\r`);
  await terminal.sees(/^loaded\n.*\S/m);
  terminal.type("wordie hangm\t");
  await terminal.sees("wordie hangman");
  terminal.type("--words fr\t");
  await terminal.sees("--words fruit.txt");
  terminal.type("--gue\t");
  await terminal.sees("wordie hangman --words fruit.txt --guesses");
}

test.each(Object.keys(SHELLS))(
  "the %s script completes, where that shell is installed",
  async (shell) => {
    expect((await wordie(["completion", shell])).stdout).toContain("wordie __complete --");
    if (isInstalled(shell)) await pressTabIn(shell);
  },
);
