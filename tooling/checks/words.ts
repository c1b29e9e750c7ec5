/**
 * Holds @wordie/words to real lists and a reconstruction of the past-answers page.
 * Usage: tsx --conditions=wordie-source checks/words.ts DATA
 */
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mock } from "node:test";
import { define, loadList } from "@wordie/words";
import { pastAnswersForGame, readWordFile, updatePastAnswers } from "@wordie/words/node";

const [, , data = ""] = process.argv;
if (!data) {
  console.error("Usage: words.ts DATA, the folder that holds past-answers.txt and the other lists");
  process.exit(2);
}

const wordsIn = (name: string) => readFileSync(join(data, name), "utf8").trim().split(/\s+/);
const same = (a: readonly string[] | undefined, b: readonly string[]) => a?.join() === b.join();

function check(claim: string, holds: boolean, detail = ""): void {
  console.log(holds ? `ok      ${claim}` : `FAILED  ${claim} ${detail}`);
  if (!holds) process.exitCode = 1;
}

async function checkLists(past: readonly string[]): Promise<void> {
  const list = await loadList(5);
  const secrets = new Set(list.common);
  const lacking = past.filter((word) => !list.has(word));
  check(`the dictionary accepts all ${past.length} past answers`, !lacking.length, lacking.join());

  const others = ["answers-2315", "answers-3158", "guesses-12972", "guesses-14855"];
  for (const name of ["past-answers", ...others]) {
    const words = wordsIn(`${name}.txt`);
    const share = (some: readonly unknown[]) =>
      `${some.length} (${((100 * some.length) / words.length).toFixed(1)}%)`;
    const accepted = share(words.filter((word) => list.has(word)));
    const common = share(words.filter((word) => secrets.has(word)));
    const defined = share((await Promise.all(words.map(define))).filter(Boolean));
    console.log(`        ${name}: ${accepted} accepted, ${common} secrets, ${defined} defined`);
  }
}

async function checkScraper(past: readonly string[]): Promise<void> {
  const page = readFileSync(join(data, "past-answers.html"));
  const server = createServer((_, response) => response.end(page)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const scratch = mkdtempSync(join(tmpdir(), "wordie-check-"));
  const play = (home: string) =>
    pastAnswersForGame({
      env: { WORDIE_HOME: join(scratch, home), WORDIE_ANSWERS_URL: url },
      wait: 60_000,
    });

  const scraped = await play("regular");
  check(
    "the page on loopback gives exactly its answers",
    same(scraped.words, past),
    scraped.notice,
  );
  await once(server.close(), "close");
  const cached = await play("regular");
  check("with the server gone, the cache gives them", same(cached.words, past), cached.notice);
  const { words, notice } = await play("newcomer");
  check("with neither, a built-in word is announced", !words && /built-in/.test(notice), notice);
  rmSync(scratch, { recursive: true });
}

/** Rock Paper Shotgun's page as it stopped, with the dated source to the last day that we have. */
async function checkDatedSource(): Promise<void> {
  const [, ...lines] = readFileSync(join(data, "dated-answers.tsv"), "utf8").trim().split("\n");
  const days = lines.map((line) => line.trim().split("\t") as [string, string]);
  const upTo = (last: string) => [...new Set(days.flatMap(([d, word]) => (d <= last ? word : [])))];
  const [stopped, last] = ["2026-06-06", days.at(-1)?.[0] ?? ""];
  const items = upTo(stopped).map((word) => `<li>${word}</li>`);
  let requests = 0;
  const server = createServer(({ url = "" }, response) => {
    const [print_date, solution] = days.find(([day]) => url === `/${day}`) ?? [];
    if (url !== "/") requests++;
    response.end(
      solution ? JSON.stringify({ print_date, solution }) : `<ul>${items.join("")}</ul>`,
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const env = {
    WORDIE_HOME: mkdtempSync(join(tmpdir(), "wordie-check-")),
    WORDIE_ANSWERS_URL: url,
  };
  const clock = mock.method(Date, "now", () => Date.parse(last) + 36 * 3_600_000);

  const page = await updatePastAnswers({ env });
  check(`a page that stopped on ${stopped} is said to reach ${page.reach}`, page.reach <= stopped);
  const all = await updatePastAnswers({ env: { ...env, WORDIE_DATED_URL: `${url}{date}` } });
  const whole = all.reach === last && same(all.words, upTo(last));
  check(`${requests} requests to the dated source bring it to ${last}`, whole, all.reach);
  clock.mock.restore();
  server.close();
  rmSync(env.WORDIE_HOME, { recursive: true });
}

async function checkWordFile(): Promise<void> {
  const { words, skipped } = await readWordFile(join(data, "words.txt"));
  const whole = skipped === 0 && same(words, wordsIn("words.txt"));
  check(`words.txt loads whole, as ${words.length} words`, whole);
}

const past = wordsIn("past-answers.txt");
await checkLists(past);
await checkScraper(past);
await checkDatedSource();
await checkWordFile();
