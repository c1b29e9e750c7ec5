import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  claimRefresh,
  pastAnswersForGame,
  readPastAnswers,
  refreshPastAnswers,
  updatePastAnswers,
} from "../src/node.ts";
import { datedUrl } from "../src/system/environment.ts";
import { madeUpWords, pageOf, sends, startSite } from "./site.ts";

const HOUR = 3_600_000;
const dayOf = (puzzle) => new Date(Date.UTC(2021, 5, 19 + puzzle)).toISOString().slice(0, 10);
/** The answer of each puzzle. Three are repeats, so a page has fewer words than days. */
const history = madeUpWords(700).map((word, n, all) =>
  [90, 91, 204].includes(n) ? all[n - 80] : word,
);
const upTo = (puzzle) => [...new Set(history.slice(0, puzzle + 1))];
/** The first instant at which a puzzle's day is over everywhere. */
const endOf = (puzzle) => Date.parse(`${dayOf(puzzle + 1)}T12:00:00Z`);

beforeEach(() => void vi.setSystemTime(endOf(219)));
afterEach(() => void vi.useRealTimers());
const later = (hours) => vi.setSystemTime(Date.now() + hours * HOUR);

function answers({ url }, response) {
  const print_date = url.slice(-15, -5);
  const puzzle = (Date.parse(print_date) - Date.parse(dayOf(0))) / (24 * HOUR);
  response.end(
    JSON.stringify({ solution: history[puzzle], print_date, days_since_launch: puzzle }),
  );
}

/** A page that stopped at one puzzle, and a dated source that serves every day, even those to come. */
async function startSources(lastOnPage = 199) {
  const [page, dated] = [
    await startSite(sends(pageOf(upTo(lastOnPage)))),
    await startSite(answers),
  ];
  const env = { ...page.env, WORDIE_DATED_URL: `${dated.url}/{date}.json` };
  const asked = () => dated.requests.splice(0).map(({ url }) => url.slice(-15, -5));
  const play = async () => {
    const game = await pastAnswersForGame({ env, wait: 60_000 });
    await game.refreshed;
    return game;
  };
  return { page, dated, env, asked, play };
}

const backFrom = (puzzle, count) => Array.from({ length: count }, (_, n) => dayOf(puzzle - n));

describe("an update", () => {
  test("dates every answer, the latest first, and asks no day twice", async () => {
    const { env, asked } = await startSources();
    const update = await updatePastAnswers({ env });
    expect(update).toMatchObject({ words: upTo(219), reach: dayOf(219), problem: undefined });
    expect(update.days[dayOf(204)]).toBe(history[124]);
    expect(asked()).toEqual(backFrom(219, 220));
    expect(update).toMatchObject(await readPastAnswers({ env }));

    later(48);
    expect(await updatePastAnswers({ env })).toMatchObject({ added: 2, reach: dayOf(221) });
    expect(asked()).toEqual(backFrom(221, 2));
  });

  test("never asks for a day that is still being played somewhere", async () => {
    const { env, asked } = await startSources();
    vi.setSystemTime(endOf(219) - 1);
    expect((await updatePastAnswers({ env })).words).toEqual(upTo(218));
    expect(asked()[0]).toBe(dayOf(218));
  });

  test("does not reveal a day that a clock running ahead fetched", async () => {
    const { env } = await startSources();
    await updatePastAnswers({ env });
    later(-48);
    const known = await readPastAnswers({ env });
    expect(known).toMatchObject({ words: upTo(217), reach: dayOf(217) });
    expect(known.days).not.toHaveProperty(dayOf(218));
  });

  test("makes 300 requests at most, claims nothing over the gap, and closes it the next time", async () => {
    const { env, asked } = await startSources();
    vi.setSystemTime(endOf(510));
    expect((await updatePastAnswers({ env })).reach).toBe(dayOf(197));
    expect(asked()).toHaveLength(300);
    expect(await updatePastAnswers({ env })).toMatchObject({ words: upTo(510), reach: dayOf(510) });
  });

  test("goes on from the cache when the page has gone, and fails if both sources do", async () => {
    const { env, page, dated } = await startSources();
    await updatePastAnswers({ env });
    page.reply = sends("", 404);
    later(24);
    const update = await updatePastAnswers({ env });
    expect(update).toMatchObject({ reach: dayOf(220), problem: { code: "http-status" } });
    dated.reply = sends("", 500);
    later(24);
    await expect(updatePastAnswers({ env })).rejects.toThrow(/404/);
  });

  test("needs no page: it dates the latest days, and goes on from there the next time", async () => {
    const { env, page, asked } = await startSources();
    page.reply = sends("", 403);
    vi.setSystemTime(endOf(349));
    const first = await updatePastAnswers({ env });
    expect(first).toMatchObject({ reach: dayOf(-1), problem: { code: "http-status" } });
    expect(asked()).toEqual(backFrom(349, 300));
    expect(await updatePastAnswers({ env })).toMatchObject({ words: upTo(349), reach: dayOf(349) });
    expect(asked()).toEqual(backFrom(49, 50));
    page.reply = sends(pageOf(upTo(199)));
    expect(await updatePastAnswers({ env })).toMatchObject({ added: 0, source: page.url });
    expect(asked()).toEqual([]);
  });

  test("judges a page against its last count, not against all that is known", async () => {
    const { env } = await startSources(150);
    await updatePastAnswers({ env });
    expect(await updatePastAnswers({ env })).toMatchObject({ added: 0, problem: undefined });
  });

  test("afresh forgets everything but the page, and nothing if the page fails", async () => {
    const { env, page } = await startSources();
    await updatePastAnswers({ env });
    page.reply = sends("", 500);
    await expect(updatePastAnswers({ env, afresh: true })).rejects.toThrow(/500/);
    expect((await readPastAnswers({ env })).words).toEqual(upTo(219));
    page.reply = sends(pageOf(upTo(120)));
    await updatePastAnswers({ env: page.env, afresh: true });
    const known = await readPastAnswers({ env });
    expect([known.words, known.days]).toEqual([upTo(120), {}]);
  });
});

describe("the reach of a page", () => {
  test("is a day for each word, but no later than the page was read", async () => {
    const { page } = await startSources();
    expect((await updatePastAnswers(page)).reach).toBe(dayOf(197));
    vi.setSystemTime(endOf(150));
    await updatePastAnswers(page);
    later(1000);
    expect((await readPastAnswers(page)).reach).toBe(dayOf(150));
  });

  test("is today's once a game has found the last week on it", async () => {
    const { env, play } = await startSources(219);
    await play();
    expect((await readPastAnswers({ env })).reach).toBe(dayOf(219));
  });
});

describe("games", () => {
  test("fetch a week a day in the background until the gap is closed, and say how far it is known", async () => {
    const { asked, play } = await startSources();
    expect((await play()).words).toEqual(upTo(199));
    expect(asked()).toEqual(backFrom(219, 7));
    expect((await play()).notice).toBe(
      `Playing one of 205 past Wordle answers, known up to ${dayOf(197)}.`,
    );
    expect(asked()).toEqual([]);
    for (let day = 0; day < 3; day++) {
      later(24.1);
      await play();
    }
    expect((await play()).notice).toContain(`known up to ${dayOf(222)}.`);
  });

  test("go on fetching days while the page fails, but not in every game", async () => {
    const { page, asked, play } = await startSources();
    await play();
    page.reply = sends("", 503, { "retry-after": "500000" });
    for (const newest of [220, 221]) {
      asked();
      later(24.1);
      await play();
      await play();
      const days = asked();
      expect([days[0], days.length]).toEqual([dayOf(newest), 7]);
    }
  });

  test("with no page at all play a built-in word, until enough days have come", async () => {
    const { page, play } = await startSources();
    page.reply = sends("", 403);
    expect((await play()).words).toBeUndefined();
    expect((await play()).notice).toBe("Playing one of 119 past Wordle answers.");
  });

  test("leave a source alone for as long as it asks", async () => {
    const { dated, asked, play } = await startSources();
    dated.reply = sends("", 429, { "retry-after": `${40 * 3600}` });
    for (const requests of [1, 0, 1]) {
      await play();
      expect(asked()).toHaveLength(requests);
      later(25);
    }
  });
});

test("a refresh is claimed once an hour, until nothing is due, and never offline", async () => {
  const { env, page, asked } = await startSources();
  vi.setSystemTime(endOf(39));
  expect(claimRefresh({ ...env, WORDIE_OFFLINE: "1" })).toBe(false);
  for (const days of [backFrom(39, 30), backFrom(9, 10)]) {
    expect([claimRefresh(env), claimRefresh(env)]).toEqual([true, false]);
    await refreshPastAnswers({ env });
    expect(asked()).toEqual(days);
    later(2);
  }
  expect([claimRefresh(env), page.requests.length]).toEqual([false, 1]);
});

const reply = (fields) => sends(JSON.stringify({ print_date: dayOf(217), ...fields }));

test.each([
  ["403", sends("no", 403), /403/],
  ["404", sends("", 404), /404/],
  ["nothing", () => {}, /did not answer/],
  ["a closed connection", ({ socket }) => socket.destroy(), /dropped/],
  ["a consent page", sends("<h1>Cookies?</h1>"), /does not hold/],
  ["null", sends("null"), /does not hold/],
  ["too much", sends(" ".repeat(1_000_001)), /limit/],
  ["no word", reply({ solution: 12345 }), /does not hold/],
  ["an escape sequence", reply({ solution: "\x1b[2Ja" }), /does not hold/],
  ["another day's word", reply({ solution: "later", print_date: dayOf(221) }), /does not hold/],
])(
  "a dated source that answers with %s is asked no more, and harms nothing",
  async (_, bad, cause) => {
    const { env, dated, asked, play } = await startSources();
    dated.reply = (...exchange) => (dated.requests.length < 3 ? answers : bad)(...exchange);
    const update = await updatePastAnswers({ env, timeout: 3000 });
    const words = [...upTo(199), history[218], history[219]];
    expect(update).toMatchObject({ words, reach: dayOf(197) });
    expect(update.problem.message).toMatch(cause);
    expect(update.problem.message).toContain(dayOf(217));
    expect(asked()).toEqual(backFrom(219, 3));
    expect((await play()).words).toEqual(words);
  },
);

describe("the dated source", () => {
  test("is the Times' only beside the usual page", () => {
    const mine = "http://127.0.0.1/{date}";
    expect(datedUrl({})).toBe("https://www.nytimes.com/svc/wordle/v2/{date}.json");
    expect(datedUrl({ WORDIE_ANSWERS_URL: "http://127.0.0.1/" })).toBeUndefined();
    expect(datedUrl({}, "page.html")).toBeUndefined();
    expect(datedUrl({ WORDIE_DATED_URL: mine }, "page.html")).toBe(mine);
  });

  test("is not asked offline, or at an address with no place for the day", async () => {
    const { env, dated, asked } = await startSources();
    const from = join(env.WORDIE_HOME, "page.html");
    writeFileSync(from, pageOf(upTo(199)));
    await updatePastAnswers({ env, from, offline: true });
    const update = await updatePastAnswers({ env: { ...env, WORDIE_DATED_URL: dated.url } });
    expect([update.problem.message, asked()]).toEqual([
      expect.stringContaining("needs {date}"),
      [],
    ]);
  });
});

describe("the cache's file", () => {
  test("from release 1 opens whole, and keeps every word through an update", async () => {
    const { env, page } = await startSources();
    const words = [...upTo(199), "extra"];
    const old = { words, fetchedAt: "2022-01-10T00:00:00.000Z", source: page.url };
    writeFileSync(page.cache, JSON.stringify({ format: 1, etag: '"v1"', ...old }));
    expect(await readPastAnswers({ env })).toMatchObject(old);

    page.reply = sends("", 304);
    await updatePastAnswers({ env });
    const file = JSON.parse(readFileSync(page.cache, "utf8"));
    expect(file).toMatchObject({ format: 1, etag: '"v1"', source: page.url });
    expect(file.words).toEqual([...new Set([...words, ...upTo(219)])]);
  });

  test.each([["a text"], [{ "2022-02-30": "wrong", [dayOf(219)]: "\x1b[2Ja", soon: 1 }]])(
    "with damaged days keeps its words (%#)",
    async (days) => {
      const { env, page } = await startSources();
      await updatePastAnswers({ env });
      const file = JSON.parse(readFileSync(page.cache, "utf8"));
      writeFileSync(page.cache, JSON.stringify({ ...file, days }));
      const known = await readPastAnswers({ env });
      expect([known.words, known.days]).toEqual([upTo(219), {}]);
    },
  );
});
