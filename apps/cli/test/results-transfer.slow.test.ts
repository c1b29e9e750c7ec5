import { lstatSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeGame, writeRecords } from "@wordie/core";
import { describe, expect, test } from "vitest";
import { copyIn, gameOf, savedIn, store, withGuess } from "./support/games.ts";
import { newFolder, wordie } from "./support/run.ts";

const [WON, BEGUN, SEEDED] = [
  gameOf("perky", "crane perky"),
  gameOf("shake", "crane"),
  gameOf("night", "!", { source: { kind: "seed", seed: "café" } }),
];
const GAMES = [WON, BEGUN, SEEDED];
const TEXT = writeRecords(GAMES);

function fileWith(content: string | Uint8Array): string {
  const path = join(newFolder(), "games.json");
  writeFileSync(path, content);
  return path;
}

async function imported(content: string | Uint8Array, home = newFolder()) {
  const run = await wordie(["stats", "import", fileWith(content), "--json"], { home });
  return { ...run, home, result: JSON.parse(run.stdout) };
}

describe("export", () => {
  test.each([[[]], [["-"]], [["/dev/stdout"]]])(
    "to stdout it writes the games alone (%s)",
    async (file) => {
      const run = await wordie(["stats", "export", ...file], {
        home: store(newFolder(), ...GAMES),
      });
      expect([run.stdout, run.stderr]).toEqual([TEXT, ""]);
    },
  );

  test("an earlier export loses no game and no move, even behind a link", async () => {
    const further = withGuess(BEGUN, "moist");
    const path = fileWith(writeRecords([further, SEEDED]));
    const home = store(newFolder(), WON, BEGUN);
    symlinkSync(path, join(home, "link.json"));
    const run = await wordie(["stats", "export", "link.json"], { home });
    expect(run.stdout).toBe("Exported 2 games to link.json, and kept 1 other that it held.\n");
    expect(readFileSync(path, "utf8")).toBe(writeRecords([WON, further, SEEDED]));
    expect(lstatSync(join(home, "link.json")).isSymbolicLink()).toBe(true);
  });

  test.each([
    ["someone's notes", "my notes"],
    ["other JSON", '{"name":"wordie"}'],
    ["a damaged export", TEXT.slice(0, -40)],
    ["a newer export", TEXT.replace('"version":2', '"version":3')],
  ])("it never overwrites %s", async (_, content) => {
    const path = fileWith(content);
    const run = await wordie(["stats", "export", path], { home: store(newFolder(), WON) });
    expect([run.status, run.stderr]).toEqual([1, expect.stringContaining("choose another name")]);
    expect(readFileSync(path, "utf8")).toBe(content);
  });

  test.each([
    ["nowhere/games.json", "no such file or folder"],
    ["games", "it is a folder"],
  ])("to %s it fails with the cause", async (path, cause) => {
    const run = await wordie(["stats", "export", path], { home: store(newFolder(), WON) });
    expect([run.status, run.stderr]).toEqual([1, expect.stringContaining(cause)]);
  });

  test("it says what could not be exported", async () => {
    const home = store(newFolder(), WON);
    copyIn(home, "broken.json", "{");
    const run = await wordie(["stats", "export", fileWith(""), "--json"], { home });
    const problems = [expect.stringContaining("broken.json")];
    expect(JSON.parse(run.stdout)).toEqual({ exported: 1, kept: 0, problems });
    expect(run.stderr).toContain("not in the export");
  });
});

describe("import", () => {
  test("it merges: nothing counts twice, and the further copy of a game is kept", async () => {
    const [further, ahead] = [withGuess(BEGUN, "shake"), gameOf("moist", "crane night")];
    const home = store(newFolder(), BEGUN, ahead);
    const behind = { ...ahead, moves: ahead.moves.slice(0, 1) };
    const text = writeRecords([WON, WON, further, behind]);
    expect((await imported(text, home)).result).toMatchObject({
      added: 1,
      updated: 1,
      unchanged: 1,
    });
    expect((await imported(text, home)).result).toMatchObject({
      added: 0,
      updated: 0,
      unchanged: 3,
    });
    expect(await savedIn(home)).toEqual([WON, further, ahead]);
  });

  test("imports that run at once keep the furthest copy of every game", async () => {
    const home = newFolder();
    const begun = Array.from({ length: 150 }, () => gameOf("perky", "crane"));
    const further = begun.map((game) => withGuess(game, "moist"));
    const won = further.map((game) => withGuess(game, "perky"));
    const runs = [begun, won, further].map((games) => imported(writeRecords(games), home));
    expect((await Promise.all(runs)).map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(await savedIn(home)).toEqual(won);
  });

  const pretty = JSON.stringify(JSON.parse(TEXT), null, 2);
  test.each([
    ["a byte-order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
    ["UTF-16, as PowerShell redirects", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["Windows-1252", Buffer.from(TEXT, "latin1")],
    ["an editor's formatting", pretty],
  ])("a file with %s gives the same games", async (_, content) => {
    const { home, result } = await imported(content);
    expect([result.problems, await savedIn(home)]).toEqual([[], GAMES]);
  });

  test("a file that is cut off gives the games before the cut, and says so", async () => {
    const { home, status, stderr } = await imported(TEXT.slice(0, -40));
    expect([status, stderr]).toEqual([0, expect.stringContaining("cut off")]);
    expect(await savedIn(home)).toEqual([WON, BEGUN]);
  });

  test("it brings back a game whose file is damaged, and leaves that file alone", async () => {
    const home = newFolder();
    const damaged = writeGame(WON).slice(0, 99);
    const path = copyIn(home, `${WON.id}.json`, damaged);
    expect((await imported(TEXT, home)).result.added).toBe(3);
    expect((await imported(TEXT, home)).result.added).toBe(0);
    expect([readFileSync(path, "utf8"), await savedIn(home)]).toEqual([damaged, GAMES]);
  });

  test.each([
    ["empty", "", "is empty"],
    ["not records", "crane\nperky\n", "no Wordie records"],
    ["all from a newer release", TEXT.replaceAll('"version":2', '"version":3'), "newer release"],
    ["of a game whose id is a path", writeRecords([{ ...WON, id: "../a-b" }]), "damaged"],
  ])("a file that is %s is refused with the cause", async (_, content, cause) => {
    const { status, result } = await imported(content);
    expect([status, result.error.message]).toEqual([1, expect.stringContaining(cause)]);
  });

  test("a missing file and a folder are refused by name", async () => {
    const home = store(newFolder(), WON);
    const stderrOf = async (path) => (await wordie(["stats", "import", path], { home })).stderr;
    expect(await stderrOf("gone.json")).toContain("gone.json: no such file");
    expect(await stderrOf("games")).toContain("games: it is a folder");
  });

  test("a file over 100 MB is refused by its size, though it starts well", async () => {
    const [path, home] = [fileWith(TEXT), newFolder()];
    truncateSync(path, 100 * 2 ** 20 + 1);
    const run = await wordie(["stats", "import", path], { home });
    expect([run.status, run.stderr]).toEqual([1, expect.stringContaining("over 100 MB")]);
    expect(await savedIn(home)).toEqual([]);
  });
});
