import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { MAX_WORD_FILE_BYTES } from "../src/index.ts";
import { folders, loadWords, readWordFile } from "../src/node.ts";
import { scratchFolder } from "./site.ts";

function saved(content, name = "words.txt") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

const refusal = (path) => readWordFile(path).catch((error) => error);

test("a file loads as its words", async () => {
  expect(await loadWords(saved("\ufeffApple\r\npear\r\n"))).toEqual(["apple", "pear"]);
  expect(await readWordFile(saved("apple 7"))).toMatchObject({ words: ["apple"], skipped: 1 });
});

test.each([
  ["file-missing", /does not exist/, () => join(scratchFolder(), "absent.txt")],
  ["file-missing", /does not exist/, () => join(saved("apple"), "inside.txt")],
  ["file-is-folder", /is a folder/, scratchFolder],
  ["file-empty", /is empty/, () => saved("")],
  ["file-binary", /is a binary file/, () => saved("\x89PNG\r\n\x1a\n\0\0\0\rIHDR")],
])("the error %s names the file and the cause", async (code, cause, make) => {
  const path = make();
  const error = await refusal(path);
  expect(error).toMatchObject({ code, message: expect.stringMatching(cause) });
  expect(error.message).toContain(path);
});

test("a file that cannot be read is not called missing", async () => {
  const path = join(scratchFolder(), "loop");
  symlinkSync(path, path, "junction");
  expect(await refusal(path)).toMatchObject({ code: "file-unreadable" });
});

test("a file over 50 MB is refused by its size", async () => {
  const path = saved("apple");
  truncateSync(path, MAX_WORD_FILE_BYTES + 1);
  expect(await refusal(path)).toMatchObject({
    code: "file-too-large",
    message: expect.stringContaining("50 MB"),
  });
});

test("control characters in a path are not echoed", async () => {
  expect((await refusal("no\x1b[2Jfile")).message).toContain("no?[2Jfile");
});

test("WORDIE_HOME is the one folder for everything", () => {
  const home = resolve("somewhere");
  expect(folders({ WORDIE_HOME: "somewhere" })).toEqual({ cache: home, data: home, config: home });
});

test("without WORDIE_HOME, records are kept apart from the disposable cache", () => {
  const { cache, data } = folders({ WORDIE_HOME: "" });
  expect([cache, data]).toEqual([
    expect.stringContaining("wordie"),
    expect.stringContaining("wordie"),
  ]);
  expect(cache).not.toBe(data);
});
