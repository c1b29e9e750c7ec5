import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { runScript } from "./support/build-site.ts";
import { PAST } from "./support/past-answers.ts";
import { serve } from "./support/serve.ts";

test("the site ships the scraped answers, else the cache, else none, and says which", async () => {
  const folder = test.info().outputPath();
  const items = PAST.words.map((word) => `<li>${word.toUpperCase()}</li>`).join("");
  const page = `<html><body><h2>All Wordle answers</h2><ul>${items}</ul></body></html>`;
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "index.html"), page);
  const host = await serve(folder);
  const file = join(folder, "shipped.json");
  const shipped = async () => JSON.parse(await readFile(file, "utf8"));
  const refresh = (offline: boolean) =>
    runScript("refresh", {
      WORDIE_HOME: folder,
      WORDIE_PAST_FILE: file,
      WORDIE_ANSWERS_URL: host.url,
      WORDIE_OFFLINE: String(offline),
      no_proxy: "*",
    });

  expect(await refresh(true)).toMatch(/offline.*built-in words/s);
  expect(await shipped()).toEqual({ day: null, words: [] });

  expect(await refresh(false)).toContain(`${PAST.words.length} past answers, fetched just now`);
  expect((await shipped()).words).toEqual(PAST.words);
  const lastDay = new Date(Date.UTC(2021, 5, 18 + PAST.words.length));
  expect((await shipped()).day).toBe(lastDay.toISOString().slice(0, 10));
  const { mtimeMs } = await stat(file);

  await host.close();
  expect(await refresh(false)).toContain("past answers from the cache");
  expect((await stat(file)).mtimeMs).toBe(mtimeMs);
});
