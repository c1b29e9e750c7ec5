import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadCommon, parseWordFile } from "../src/index.ts";
import { readWordFile } from "../src/node.ts";

const WORDS = (await loadCommon(5)).slice(0, 300).join("\n");

test.each([
  ["as it is", `${WORDS}\n`],
  ["twice, from Windows", `\ufeff${WORDS}\n${WORDS}`.replaceAll("\n", "\r\n")],
  ["under a header", `words\n${WORDS}`],
  ["under a title", `animals\n\n${WORDS}`],
  ["with a number", `${WORDS}\n42\nend`],
])("a long list reads from a path as it does from its bytes: %s", async (_, text) => {
  const folder = mkdtempSync(join(tmpdir(), "wordie-words-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "list.txt"), text);
  expect(await readWordFile(join(folder, "list.txt"))).toEqual(parseWordFile(Buffer.from(text)));
});
