import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inEnglish } from "../src/coded.ts";
import { parseWordFile, WordsError } from "../src/index.ts";
import { pastAnswersForGame, readWordFile } from "../src/node.ts";
import { codeSkipped } from "../src/word-files/word-file.ts";
import { sends, startSite } from "./site.ts";

test("an error carries its sentence as a code, with values that are safe to print", async () => {
  const error = await readWordFile("no\x1b[2Jfile").catch((error) => error);
  expect(error.coded).toEqual({
    area: "words",
    code: "file-missing",
    values: { path: "no?[2Jfile" },
  });
  expect(error.message).toBe("The file no?[2Jfile does not exist. Check the path.");
});

test("a program can still make an error from its own sentence", () => {
  expect(new WordsError("offline", "No {network}\n").message).toBe("No {network}?");
});

test("what was skipped is counted in values, and listed in English with 'and'", () => {
  const report = codeSkipped(parseWordFile(Buffer.from("apple 1 2 it's")));
  expect(report).toMatchObject({ code: "skipped", values: { count: 3 } });
  expect(inEnglish(report)).toBe(
    "Skipped 3 entries: 1 with characters other than a to z (it's) and 2 numbers or dates.",
  );
});

test("a failure is remembered by its code, or by its English if another release stored it", async () => {
  const site = await startSite(sends("", 500));
  const play = () => pastAnswersForGame({ env: site.env, wait: 60_000 });
  await play();
  expect((await play()).coded.values.second.values.reason).toMatchObject({
    code: "http-status",
    values: { status: 500 },
  });

  const path = join(site.env.WORDIE_HOME, "past-answers-failure.json");
  for (const coded of [undefined, { code: "from-the-future", values: {} }]) {
    const failure = { source: site.url, reason: "It\x1b broke.", coded, retryAt: Date.now() + 1e6 };
    writeFileSync(path, JSON.stringify(failure));
    expect((await play()).notice).toMatch(/last try for past answers failed: It\? broke\.$/);
  }
});
