import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { structureFaults } from "../structure/structure.ts";

const SOUND = {
  "packages/lib/package.json": JSON.stringify({
    name: "@x/lib",
    exports: {
      ".": "./src/index.ts",
      "./coach": "./src/coach/a.ts",
      "./unpacked": "./src/a.ts",
      "./games": "./test/games.ts",
    },
    publishConfig: { exports: { ".": "./dist/index.js", "./coach": "./dist/coach/a.js" } },
  }),
  "packages/lib/src/index.ts": 'export * from "./coach/a.ts"; export * from "./game/a.ts";',
  "packages/lib/src/coach/a.ts": 'import "../game/words/a.ts"; import "../error.ts";',
  "packages/lib/src/game/words/a.ts": 'import "../rules/a.ts"; import "valibot";',
  "apps/site/package.json": '{ "name": "@x/site" }',
  "apps/site/src/page.tsx": 'import "@x/lib"; import "@x/lib/coach"; <b />;',
  "apps/site/test/a.test.ts":
    'import "../../../packages/lib/test/games.ts"; import "@x/lib/games";',
};

function treeWith(files) {
  const root = mkdtempSync(join(tmpdir(), "wordie-structure-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries({ ...SOUND, ...files })) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return root;
}

const faultsWith = (file, text) =>
  structureFaults(treeWith({ [file]: text })).map((fault) => fault.split("\n")[0]);

test.each([
  'import { a } from "../coach/b.ts"',
  'import type { A } from "../coach/b.ts"',
  'export type { A } from "../coach/b.ts"',
  'export * from "../coach/b.ts"',
  'type A = import("../coach/b.ts").A',
  'const load = () => import("../coach/b.ts")',
  'new Worker(new URL("../coach/b.ts", import.meta.url))',
])("%s closes a loop of folders, though of no files", (text) => {
  expect(faultsWith("packages/lib/src/game/b.ts", text)).toEqual([
    "Loop in packages/lib/src: coach > game > coach",
  ]);
});

test("a loop is found among inner folders, and through a file beside them", () => {
  expect(faultsWith("packages/lib/src/game/rules/b.ts", 'import "../words/b.ts"')).toEqual([
    "Loop in packages/lib/src/game: rules > words > rules",
  ]);
  expect(faultsWith("packages/lib/src/error.ts", 'import "./coach/b.ts"')).toEqual([
    "Loop in packages/lib/src: coach > error.ts > coach",
  ]);
});

test.each([
  ["apps/site/src/a.ts", "@x/lib/unpacked"],
  ["apps/site/test/a.ts", "@x/lib/unpacked"],
  ["apps/site/src/a.ts", "@x/lib/games"],
  ["apps/site/src/a.ts", "@x/lib/src/error.ts"],
  ["apps/site/src/a.ts", "../../../packages/lib/test/games.ts"],
  ["apps/site/test/a.ts", "../../../packages/lib/src/index.ts"],
  ["packages/lib/scripts/a.js", "@x/site"],
])("%s may not import %s", (file, specifier) => {
  expect(faultsWith(file, `import "${specifier}"`)).toEqual([
    `Not published: ${file} imports ${specifier}`,
  ]);
});

test("an internal entry is refused, even if it is packed", () => {
  const root = treeWith({
    "packages/b/package.json": '{ "name": "@x/b", "exports": { "./internal/a": "./a.ts" } }',
    "apps/site/src/a.ts": 'import "@x/b/internal/a"',
  });
  expect(structureFaults(root)).toEqual([
    "Internal entry: @x/b/internal/a",
    "Not published: apps/site/src/a.ts imports @x/b/internal/a",
  ]);
});

test("the command passes a sound tree, and fails another", () => {
  const statusOf = (files) =>
    spawnSync(process.execPath, ["--import", "tsx", "structure/index.ts", treeWith(files)]).status;
  expect([statusOf({}), statusOf({ "apps/site/src/a.ts": 'import "@x/lib/a"' })]).toEqual([0, 1]);
});
