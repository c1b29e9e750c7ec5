import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { spawnServer } from "../../apps/server/test/support/process.ts";
import { WireClient } from "../../apps/server/test/support/wire.ts";
import { install, LIBRARIES, manifestOf, node, PNPM, STRICT, TSC } from "./support/install.ts";

const scratch = mkdtempSync(join(tmpdir(), "wordie-packed-"));
afterAll(() => rmSync(scratch, { recursive: true }));

describe("the CLI's tarball, installed in an empty folder", () => {
  let folder = "";
  beforeAll(() => {
    folder = install(join(scratch, "player"), "apps/cli");
  });
  const installed = (...path) => join(folder, "node_modules", "@wordie", "cli", ...path);

  test.each([
    ["play", "perky", "crane\n?\n?\n?\nperky\n"],
    ["durdle", "planet", "garden\n?\nplanet\n"],
    ["hangman", "apple", "a\n?\n?\np\nl\ne\n"],
  ])("%s is won offline, with a hint", (game, word, input) => {
    const output = node(folder, [PNPM, "exec", "wordie", game, "--word", word, "--json"], input);
    const events = output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(events.find(({ event }) => event === "hint").message).toMatch(/\d words? still fit/);
    expect(events.at(-1)).toMatchObject({ event: "end", result: "won", secrets: [word] });
  });

  test("it needs no other package, and carries the notices of its word data", () => {
    expect(manifestOf(installed()).dependencies).toBeUndefined();
    expect(readFileSync(installed("dist", "NOTICE.md"), "utf8")).toMatch(/SCOWL[\s\S]*WordNet/);
  });
});

test("the server's tarball, installed in an empty folder, serves the site and deals a room", async () => {
  const folder = install(join(scratch, "school"), "apps/server");
  const installed = join(folder, "node_modules", "@wordie", "server");
  const { bin, version, dependencies } = manifestOf(installed);
  expect(node(folder, [PNPM, "exec", "wordie-server", "--version"])).toBe(`${version}\n`);
  expect(Object.keys(dependencies)).toEqual(["libsql"]);
  expect(readFileSync(join(installed, "dist", "NOTICE.md"), "utf8")).toMatch(/SCOWL/);

  const server = await spawnServer({}, join(installed, bin["wordie-server"]));
  onTestFinished(server.close);
  const page = await (await fetch(`${server.url}hangman/`)).text();
  expect(page).toContain('<meta name="wordie-server" content="/"/>');
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], server.url));
  expect([script.status, script.headers.get("content-encoding")]).toEqual([200, "gzip"]);

  const host = new WireClient(server.url);
  await host.open({ options: { language: "es" } });
  await host.command({ kind: "start" });
  expect(await host.guess("perro")).toMatchObject({ own: { view: { guesses: ["perro"] } } });
});

describe("the libraries, installed in a plain project", () => {
  const PROGRAM = `
    import { deal, loadLexicon, play, score, setUp, viewOf } from "@wordie/core";
    import { advise, listsForGame } from "@wordie/core/coach";
    import * as shelf from "@wordie/words";

    const now = new Date();
    let game = await deal(setUp("wordie", { word: "perky" }, "2026-01-01"), { shelf, now });
    const [lexicon, lists] = [await loadLexicon(game, shelf), await listsForGame(game, shelf)];
    while (viewOf(game).status === "playing") {
      const { guess } = advise(viewOf(game), lists, { milliseconds: 0 });
      const played = play(game, guess ?? "", lexicon, now);
      if (!played.ok) throw new Error(played.message);
      game = played.game;
    }
    console.log(score("parry", "perky"), viewOf(game).status, typeof (await shelf.define("apple")));
  `;
  let folder = "";
  beforeAll(() => {
    folder = install(join(scratch, "programmer"), ...LIBRARIES.map((name) => `packages/${name}`));
    writeFileSync(join(folder, "main.js"), PROGRAM);
  });

  test("play a game in Node", () => {
    expect(node(folder, ["main.js"])).toBe("GBGBG won string\n");
  });

  test("play a game when bundled for a browser", () => {
    buildSync({
      absWorkingDir: folder,
      entryPoints: ["main.js"],
      outfile: "bundle.js",
      bundle: true,
      format: "esm",
      platform: "browser",
    });
    expect(node(folder, ["bundle.js"])).toBe("GBGBG won string\n");
  });

  test("play a daily from five-letter English alone, in one small file", () => {
    const page = `import { deal, setUp } from "@wordie/core";
      import * as shelf from "@wordie/words/en5";
      const setup = setUp("wordie", { daily: "2026-01-01" }, "2026-01-01");
      const { secrets } = await deal(setup, { shelf, now: new Date() });
      console.log(secrets[0], (await (await shelf.loadList(5)).loadFacts()).get("tried").form);`;
    writeFileSync(join(folder, "page.js"), page);
    const files = { absWorkingDir: folder, entryPoints: ["page.js"], outfile: "small.js" };
    buildSync({ ...files, bundle: true, format: "esm", platform: "browser" });
    expect(node(folder, ["small.js"])).toBe("pitch ed\n");
    expect(readFileSync(join(folder, "small.js")).length).toBeLessThan(1_000_000);
  });

  test("have types that accept the program and refuse a mistake", () => {
    const mistake = `import { loadWords } from "@wordie/words/node";
      // @ts-expect-error
      score("a", "b", "chess");
      // @ts-expect-error
      loadWords(5);`;
    writeFileSync(join(folder, "main.ts"), PROGRAM + mistake);
    expect(node(folder, [TSC, "--noEmit", ...STRICT, "main.ts"])).toBe("");
  });

  test("load every entry in Node, and have none for their insides or their tests", () => {
    const entries = LIBRARIES.flatMap((library) => {
      const { name, exports } = manifestOf(join(folder, "node_modules", "@wordie", library));
      return Object.keys(exports).map((path) => name + path.slice(1));
    });
    const load = `for (const entry of ${JSON.stringify(entries)}) await import(entry);`;
    expect(node(folder, ["--input-type=module", "-e", load])).toBe("");
    for (const entry of [
      "play/store-contract",
      "core/wording",
      "core/internal",
      "core/coach/internal",
      "words/internal",
    ]) {
      expect(() => node(folder, ["-e", `import("@wordie/${entry}")`])).toThrow("not defined by");
    }
  });

  test("carry their licences and notices", () => {
    const files = (name) => readdirSync(join(folder, "node_modules", "@wordie", name));
    for (const name of LIBRARIES) expect(files(name)).toContain("LICENSE");
    expect(files("readers/generated")).toContain("NOTICE.md");
    expect(files("words")).toEqual(expect.arrayContaining(["LICENSE", "NOTICE.md"]));
  });
});
