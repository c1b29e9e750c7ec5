import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { gameOf, savedIn, store } from "./support/games.ts";
import { commandFor, newFolder, objectsIn, wordie } from "./support/run.ts";
import { coloursOn, openGame } from "./support/screen.ts";

/** Runs `wordie` as the "$@" of a shell's command line. */
function inShell(script: string, line: string, { input = "", ...launch } = {}) {
  const { args, ...options } = commandFor(line.split(" "), launch);
  const all = ["-c", script, "sh", process.execPath, ...args];
  return spawnSync("sh", all, { ...options, input, encoding: "utf8" });
}

test.each(["stats export", "stats --json", "words list", "play --help", "completion fish --json"])(
  "wordie %s fails when the disk has room for only part of its output",
  (line) => {
    const home = store(newFolder(), ...Array.from({ length: 9 }, () => gameOf("perky", "perky")));
    writeFileSync(join(home, "out"), "x".repeat(400));
    const run = inShell('ulimit -f 1 && exec "$@" >> out', line, { home });
    expect([run.status, run.stderr]).toEqual([1, expect.stringMatching(/size limit.*cut short/)]);
  },
);

test("old drafts of games and exports are swept up, and nobody else's files are", async () => {
  const home = newFolder();
  const play = () => wordie(["--json"], { home, input: "!\n" });
  await play();
  const drafts = join(home, "games", ".drafts");
  const old = [join(drafts, ".a-b.12-x9.draft"), join(home, ".old.json.12-x9.draft")];
  for (const path of [...old, join(home, ".novel.draft")]) {
    writeFileSync(path, "{");
    utimesSync(path, 1, 1);
  }
  writeFileSync(join(drafts, ".c-d.13-y8.draft"), "{");
  await play();
  await wordie(["stats", "export", "new.json"], { home });
  expect(readdirSync(drafts)).toEqual([".c-d.13-y8.draft"]);
  expect(readdirSync(home).filter((name) => name.endsWith(".draft"))).toEqual([".novel.draft"]);
});

const LIMITED = 'ulimit -v 8000000 && exec "$@"';

test.runIf(process.platform === "linux" && process.arch === "x64")(
  "under ulimit -v, solve names the way out, and that way works",
  () => {
    const refused = inShell(LIMITED, "solve crane:BYBBY");
    expect([refused.status, refused.stderr]).toEqual([1, expect.stringMatching(/^The coach.*\n$/)]);
    const [, NODE_OPTIONS] = /NODE_OPTIONS=([\w-]+)/.exec(refused.stderr);
    expect(inShell(LIMITED, "solve crane:BYBBY", { env: { NODE_OPTIONS } }).status).toBe(0);
  },
);

test.runIf(process.platform === "linux" && process.arch === "x64")(
  "under ulimit -v a hint gives its cause and is not counted, and the game goes on",
  () => {
    const run = inShell(LIMITED, "--yes --word perky", {
      input: "crane\n?\nperky\nreview\nshare\n",
    });
    expect([run.status, run.stderr]).toEqual([0, expect.stringMatching(/^The coach.*ulimit.*\n$/)]);
    expect(run.stdout).toMatch(/You won!.*The coach cannot.*Wordie 2\/5\n/s);
  },
);

test("when the coach's thread breaks, a program is told so and no hint is counted", async () => {
  const preload = `import { isMainThread } from "node:worker_threads";
    if (!isMainThread) throw new Error("Out of order");`;
  const home = newFolder();
  const { stdout } = await wordie(["--json"], { home, preload, input: "?\n!\n" });
  const message = expect.stringContaining("Out of order");
  expect(objectsIn(stdout)).toMatchObject([{}, { reason: "no-coach", message }, { event: "end" }]);
  expect((await savedIn(home))[0].moves).toEqual([{ giveUp: true }]);
});

test.each([{ TERM: "vt100" }, { TERM: "linux", LANG: "en_US.UTF-8" }])(
  "with %j the marks are text as well as basic colours, and all is ASCII",
  async (env) => {
    const game = await openGame("--word perky", { env });
    game.type("prime\r");
    await game.sees(/\[P\].*\(R\).* i .* m .*\(E\).* GYBBY/);
    expect(coloursOn(game, /GYBBY/).slice(0, 3)).toEqual([2, 3, 3]);
    game.type("perky\rs");
    await game.sees("1 in place, 2 elsewhere");
    game.type("qq");
    await game.exited;
    expect(game.output()).not.toMatch(/[34]8;5|[^\0-\x7f]/);
  },
);

test("in the C locale the gallows, the menu and the charts are ASCII", async () => {
  const launch = { home: newFolder(), env: { LANG: "C" } };
  const game = await openGame("hangman --word apple", launch);
  game.type("zaple");
  await game.sees("Play again?");
  game.type("m");
  await game.sees("New game");
  const { stdout } = await wordie(["stats"], launch);
  expect(stdout).toContain("1 ####");
  expect(game.output() + stdout).not.toMatch(/[^\0-\x7f]/);
});

test("Windows is given the text to copy as base64, which no code page alters", async () => {
  const home = newFolder();
  writeFileSync(join(home, "powershell.exe"), "#!/bin/sh\ncat > copied\n", { mode: 0o755 });
  const env = { PATH: home + delimiter + process.env.PATH, WSL_DISTRO_NAME: "Debian" };
  const game = await openGame("--word perky", { home, env });
  game.type("perky\rsc");
  await game.sees("Copied.");
  expect(readFileSync(join(home, "copied"), "utf8")).toBe(
    Buffer.from("Wordie 1/5\n\n🟩🟩🟩🟩🟩").toString("base64"),
  );
});
