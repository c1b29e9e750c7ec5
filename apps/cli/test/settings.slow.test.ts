import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newFolder, objectsIn, wordie } from "./support/run.ts";

function player() {
  const home = newFolder();
  const run = (line: string, launch = {}) => wordie(line.split(" "), { home, ...launch });
  const rules = async (flags = "play") => objectsIn((await run(`${flags} --json`)).stdout)[0];
  return { home, run, rules, file: join(home, "preferences.json") };
}

test("a preference holds until a flag overrides it, it does not fit, or it is reset", async () => {
  const { run, rules } = player();
  await run("prefs set hard");
  expect((await run("prefs set turns 6")).stdout).toMatch(/hard +on\n.*turns +6\n/s);
  expect(await rules()).toMatchObject({ hard: true, turns: 6 });
  expect(await rules("--no-hard --turns 3")).toMatchObject({ hard: false, turns: 3 });
  expect(await rules("--boards 4")).toMatchObject({ hard: false, turns: 9 });
  expect(await rules("hangman")).toMatchObject({ turns: 8 });
  await run("prefs reset hard");
  expect(await rules()).toMatchObject({ hard: false, turns: 6 });
  await run("prefs reset");
  expect(JSON.parse((await run("prefs --json")).stdout).preferences).toEqual({});
});

test("contrast and the welcome can be saved", async () => {
  const { run } = player();
  await run("prefs set high-contrast on");
  await run("prefs set welcome off");
  const input = "perky\nshare\n";
  expect((await run("--word perky", { input })).stdout).toMatch(/^Wordie: 5 letters.*🟧/s);
  expect((await run("--word perky --no-high-contrast", { input })).stdout).toContain("🟩");
});

test.each(["set turns 99", "set colour red", "set plain maybe", "reset colour"])(
  "prefs %s is wrong usage, and saves nothing",
  async (line) => {
    const { run, home } = player();
    expect((await run(`prefs ${line}`)).status).toBe(2);
    expect(readdirSync(home)).toEqual([]);
  },
);

test.each(['{"hard":tr', "[]", '{"turns":99}'])(
  "the damaged file %s is reported and kept, and games go on",
  async (text) => {
    const { run, file, home } = player();
    writeFileSync(file, text);
    const game = await run("--word perky --json", { input: "perky\n" });
    expect(game).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^[^\n]*prefs reset"\.\n$/),
    });
    expect((await run("prefs set hard on")).status).toBe(1);
    expect(readFileSync(file, "utf8")).toBe(text);
    const [, aside] = /kept as (.*)/.exec((await run("prefs reset")).stderr);
    expect(readFileSync(aside, "utf8")).toBe(text);
    expect(aside).toContain(home);
  },
);

test("a file edited by hand works, and names from a newer release survive a change", async () => {
  const { run, file } = player();
  writeFileSync(file, '\ufeff{\r\n"turns": "6", "sound": true}\r\n');
  await run("prefs set hard on");
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual({ turns: 6, sound: true, hard: true });
});

test("a file saved as UTF-16 is read", async () => {
  const { rules, file } = player();
  writeFileSync(file, Buffer.from('\ufeff{"turns": 7}\r\n', "utf16le"));
  expect(await rules()).toMatchObject({ turns: 7 });
});

test("preferences that are set at once all hold", async () => {
  const { run } = player();
  const wanted = { turns: 6, length: 7, guesses: 9, boards: 2 };
  // A slow disk, so that each has read the file before any has written it.
  const preload = `import fs from "node:fs";
    const rename = fs.renameSync;
    fs.renameSync = (...paths) => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 300);
      rename(...paths);
    };`;
  await Promise.all(
    Object.entries(wanted).map((pair) => run(`prefs set ${pair.join(" ")}`, { preload })),
  );
  expect(JSON.parse((await run("prefs --json")).stdout).preferences).toEqual(wanted);
});
