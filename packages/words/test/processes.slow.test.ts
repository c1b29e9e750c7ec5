import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readPastAnswers, updatePastAnswers } from "../src/node.ts";
import { madeUpWords, pageOf, scratchFolder, sends, startSite } from "./site.ts";

const words = madeUpWords(300);
const page = pageOf(words);
const LIBRARY = new URL("../src/node.ts", import.meta.url).href;

/** Runs a script on the library in a process of its own, with no proxy or other setting of ours. */
function run(env, script, ...flags) {
  const code = `import * as words from "${LIBRARY}"; const env = ${JSON.stringify(env)}; ${script}`;
  const child = spawn(
    process.execPath,
    [...flags, "--import=tsx", "--input-type=module", "-e", code],
    {
      cwd: new URL("..", import.meta.url),
      stdio: ["pipe", "inherit", "inherit"],
    },
  );
  onTestFinished(() => child.kill());
  return { child, exit: once(child, "exit") };
}

async function siteWithStaleCache() {
  const site = await startSite(sends(page));
  await updatePastAnswers(site);
  const stale = readFileSync(site.cache, "utf8").replace(/\d{4}-\d\d-\d\d/, "2020-01-01");
  writeFileSync(site.cache, stale);
  return { site, stale };
}

// A refresh that outlived `stop` would end in a recorded failure, so the folder shows it too.
const PLAY = `const game = await words.pastAnswersForGame({ env });
  process.stdin.on("end", game.stop).resume();`;

test.each([
  ["quits", (child) => child.stdin.end(), [0, null]],
  ["is killed", (child) => child.kill("SIGKILL"), [null, "SIGKILL"]],
])("a game that %s in mid-refresh ends, and leaves the cache whole", async (_, end, status) => {
  const { site, stale } = await siteWithStaleCache();
  const { child, exit } = run(site.env, PLAY);
  site.reply = (_, response) => response.write(page.slice(0, 999), () => end(child));
  expect(await exit).toEqual(status);
  expect(readFileSync(site.cache, "utf8")).toBe(stale);
  expect(readdirSync(site.env.WORDIE_HOME)).toEqual(["past-answers.json"]);
});

test("quitting does not wait for a connection that is still being made", async () => {
  const { site } = await siteWithStaleCache();
  const silent = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => silent.close());
  await once(silent, "listening");
  const url = `https://127.0.0.1:${silent.address().port}/`;
  // The timer holds nothing open itself, so it fires only if a socket does.
  const watch = `process.stdin.on("end", () => setTimeout(process.exit, 8000, 9).unref());`;
  const { child, exit } = run({ ...site.env, WORDIE_ANSWERS_URL: url }, PLAY + watch);
  const [socket] = await once(silent, "connection");
  socket.on("error", () => {}).resume();
  child.stdin.end();
  expect(await exit).toEqual([0, null]);
});

test("two programs that update at once leave one whole list", async () => {
  const waiting = [];
  const site = await startSite((_, response) => {
    if (waiting.push(response) < 2) return;
    for (const [extra, each] of waiting.entries()) each.end(pageOf(madeUpWords(300 + extra)));
  });
  const update = () => run(site.env, "await words.updatePastAnswers({ env, timeout: 1e5 });").exit;
  expect(await Promise.all([update(), update()])).toEqual([
    [0, null],
    [0, null],
  ]);
  expect([words, madeUpWords(301)]).toContainEqual((await readPastAnswers(site)).words);
  expect(readdirSync(site.env.WORDIE_HOME)).toEqual(["past-answers.json"]);
});

test("a word file at the limit, all on one line, is read in a small heap", async () => {
  const path = join(scratchFolder(), "words.csv");
  writeFileSync(path, "Strawberry,'fig',".repeat(2_900_000));
  const script = `const file = await words.readWordFile(${JSON.stringify(path)});
    process.exitCode = file.words.length === 5_800_000 && file.distinct.length === 2 ? 0 : 9;`;
  expect(await run({}, script, "--max-old-space-size=200").exit).toEqual([0, null]);
});
