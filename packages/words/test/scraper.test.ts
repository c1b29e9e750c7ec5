import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pastAnswersForGame, readPastAnswers, updatePastAnswers } from "../src/node.ts";
import { madeUpWords, pageAround, pageOf, sends, startSite } from "./site.ts";

const words = madeUpWords(300);
const page = pageOf(words);
const HOUR = 3_600_000;
const PATIENT = 60_000;

const later = (hours) => vi.setSystemTime(Date.now() + hours * HOUR);
afterEach(() => vi.useRealTimers());

async function play({ env }, options = {}) {
  const game = await pastAnswersForGame({ env, wait: PATIENT, ...options });
  await game.refreshed;
  return game;
}

function endless(_, response) {
  const more = () => response.write("<p>more</p>".repeat(9999), (error) => error || more());
  more();
}

function dropped(_, response) {
  response.writeHead(200, { "content-length": page.length });
  response.write(page.slice(0, page.length / 2), () => response.destroy());
}

describe.each([
  ["403", sends("no", 403), "http-status", /answered 403 \(Forbidden\)/],
  ["429", sends("", 429, { "retry-after": "120" }), "http-status", /429 .* wait of 2 min/],
  ["500", sends(page, 500), "http-status", /answered 500/],
  ["a redirect loop", sends("", 302, { location: "/answers" }), "too-many-redirects", /redirected/],
  ["a redirect off the web", sends("", 302, { location: "data:,x" }), "bad-url", /redirected/],
  ["a closed connection", ({ socket }) => socket.destroy(), "unreachable", /was dropped/],
  ["an endless body", endless, "page-too-large", /10 MB/],
  [
    "a small body that unpacks past the limit",
    sends(gzipSync(" ".repeat(11e6)), 200, { "content-encoding": "gzip" }),
    "page-too-large",
    /10 MB/,
  ],
  ["a consent page", sends("<h1>Cookies?</h1><ul><li>Agree</li></ul>"), "no-answers", /consent/],
  ["half a page", sends(page.slice(0, page.length / 2)), "page-cut-off", /cut off/],
  ["a connection lost halfway", dropped, "page-cut-off", /cut off/],
  ["a changed layout", sends(pageAround(`<p>${words.join(" | ")}</p>`)), "no-answers", /layout/],
  ["deep nesting", sends("<div>".repeat(1_999_000)), "page-too-large", /nested/],
])("a site that answers with %s", (_, reply, code, cause) => {
  test("leaves a first game a built-in word and the reason, and is then left alone", async () => {
    const site = await startSite(reply);
    const game = await play(site);
    expect(game.words).toBeUndefined();
    expect(game.notice).toMatch(/^Playing a built-in word\./);
    expect(game.notice).toMatch(cause);
    expect(await readPastAnswers(site)).toBeUndefined();

    const asked = site.requests.length;
    expect((await play(site)).notice).toMatch(cause);
    expect(site.requests).toHaveLength(asked);
  });

  test("never harms the cache, in a refresh or an update", async () => {
    const site = await startSite(sends(page));
    await updatePastAnswers(site);
    const before = readFileSync(site.cache, "utf8");
    site.reply = reply;
    later(25);
    expect((await play(site)).words).toEqual(words);
    expect(await play(site)).toMatchObject({ words, notice: expect.stringMatching(cause) });
    await expect(updatePastAnswers(site)).rejects.toMatchObject({ code });
    expect(readFileSync(site.cache, "utf8")).toBe(before);
  });
});

describe("a site that does not answer", () => {
  test.each([
    ["at all", () => {}],
    ["past its first bytes", (_, response) => response.write("<html>")],
  ])("%s makes an update time out and keeps the cache", async (_, reply) => {
    const site = await startSite(sends(page));
    await updatePastAnswers(site);
    site.reply = reply;
    const update = updatePastAnswers({ env: site.env, timeout: 200 });
    await expect(update).rejects.toMatchObject({ code: "timeout" });
    expect((await readPastAnswers(site)).words).toEqual(words);
  });

  test("holds a first game for 3 seconds, and the next not at all", async () => {
    const site = await startSite(() => {});
    const game = await pastAnswersForGame(site);
    expect(game).toMatchObject({ words: undefined, notice: expect.stringContaining("within 3 s") });
    game.stop();
    await game.refreshed;
    expect((await play(site)).notice).toMatch(/last try .* within 3 s/);
  });

  test("until the game has begun still fills the cache for the next", async () => {
    const site = await startSite(() => {});
    const asked = new Promise((resolve) => site.server.once("request", (_, r) => resolve(r)));
    const game = await pastAnswersForGame({ env: site.env, wait: 1 });
    expect(game.words).toBeUndefined();
    (await asked).end(page);
    await game.refreshed;
    expect((await play(site)).words).toEqual(words);
  });
});

describe("the cache", () => {
  test("is filled by the first game and serves the next with the site gone", async () => {
    const site = await startSite(sends(page));
    const notice = "Playing one of 300 past Wordle answers.";
    expect(await play(site)).toMatchObject({ words, notice });
    expect(await play(site)).toMatchObject({ words, notice });
    expect(site.requests.map(({ headers }) => headers["user-agent"])).toEqual([
      expect.stringMatching(/^Wordie/),
    ]);
    await site.close();
    later(49);
    expect(await play(site)).toMatchObject({ words, notice: expect.stringMatching(/2 days ago/) });
  });

  test("and the site both gone leave a built-in word and the reason", async () => {
    const site = await startSite(sends(page));
    await site.close();
    expect((await play(site)).notice).toMatch(/built-in word.*connection refused/);
  });

  test.each([25, -48])("is played at once and refreshed when %i hours old", async (age) => {
    const site = await startSite(sends(page));
    await play(site);
    site.reply = sends(pageOf(madeUpWords(301)));
    later(age);
    expect((await play(site)).words).toHaveLength(300);
    expect((await play(site)).words).toHaveLength(301);
  });

  test("is renewed by a conditional request, which no other site is sent", async () => {
    const modified = "Thu, 01 Jan 2026 00:00:00 GMT";
    const site = await startSite(sends(page, 200, { etag: '"v1"', "last-modified": modified }));
    const first = await updatePastAnswers(site);
    site.reply = sends("", 304);
    later(25);
    const second = await updatePastAnswers(site);
    expect(site.requests[1].headers).toMatchObject({
      "if-none-match": '"v1"',
      "if-modified-since": modified,
    });
    expect(second).toMatchObject({ words, added: 0 });
    expect(second.fetchedAt > first.fetchedAt).toBe(true);

    const other = await startSite(sends(page));
    await updatePastAnswers({ env: site.env, from: other.url });
    expect(other.requests[0].headers).not.toHaveProperty("if-none-match");
  });

  test("takes a page that shrank by a tenth and no more, and keeps the words it lost", async () => {
    const site = await startSite(sends(page));
    await updatePastAnswers(site);
    site.reply = sends(pageOf(words.slice(0, 269)));
    await expect(updatePastAnswers(site)).rejects.toMatchObject({ code: "fewer-answers" });
    site.reply = sends(pageOf(words.slice(0, 270)));
    expect((await updatePastAnswers(site)).words).toEqual(words);
  });

  test.each([
    ["cut short", (text) => text.slice(0, 500)],
    ["null", () => "null"],
    ["holding an escape sequence", (text) => text.replace(words[0], "\\u001b[2Ja")],
    ["with no date", (text) => text.replace(/\d{4}-\d\d/, "soon")],
  ])("%s is never played, and is replaced", async (_, damage) => {
    const site = await startSite(sends(page));
    await updatePastAnswers(site);
    writeFileSync(site.cache, damage(readFileSync(site.cache, "utf8")));
    const offline = await play(site, { offline: true });
    expect(offline).toMatchObject({ words: undefined, notice: expect.stringMatching(/damaged/) });
    expect((await play(site)).words).toEqual(words);
    expect((await readPastAnswers(site)).words).toEqual(words);
  });

  test("that cannot be written does not cost the game its answers", async () => {
    const site = await startSite(sends(page));
    writeFileSync(site.cache, "a file where a folder should be");
    const env = { ...site.env, WORDIE_HOME: join(site.cache, "home") };
    const notice = expect.stringMatching(/300 past Wordle answers\. Could not save/);
    expect(await play({ env })).toMatchObject({ words, notice });
    site.reply = sends("", 500);
    expect((await play({ env })).notice).toMatch(/built-in word.*500/);
  });

  test("is rid of drafts that a killed program left, and of nothing else", async () => {
    const site = await startSite(sends(page));
    const draft = (name) => `${name}.json.${crypto.randomUUID()}.tmp`;
    const kept = [draft("past-answers"), draft("my-notes")];
    const [young, ...old] = [...kept, draft("past-answers"), draft("past-answers-failure")];
    const yesterday = new Date(Date.now() - 24 * HOUR);
    for (const name of [young, ...old]) writeFileSync(join(site.env.WORDIE_HOME, name), "{");
    for (const name of old) utimesSync(join(site.env.WORDIE_HOME, name), yesterday, yesterday);
    await updatePastAnswers(site);
    expect(readdirSync(site.env.WORDIE_HOME).sort()).toEqual([...kept, "past-answers.json"].sort());
  });

  test("is whole after many updates at once", async () => {
    const site = await startSite(sends(page));
    await Promise.all(Array.from({ length: 8 }, () => updatePastAnswers(site)));
    expect((await readPastAnswers(site)).words).toEqual(words);
    expect(readdirSync(site.env.WORDIE_HOME)).toEqual(["past-answers.json"]);
  });
});

describe("the network", () => {
  test.each([
    ["an hour after a failure", () => ({}), 1],
    ["as long as Retry-After says in seconds", () => ({ "retry-after": "18000" }), 5],
    [
      "until the date in Retry-After",
      () => ({ "retry-after": new Date(Date.now() + 5 * HOUR).toUTCString() }),
      5,
    ],
    ["a week at most", () => ({ "retry-after": "9".repeat(400) }), 168],
  ])("is left alone by games for %s", async (_, headers, hours) => {
    const site = await startSite(sends("", 503, headers()));
    await play(site);
    site.reply = sends(page);
    later(hours - 0.1);
    expect((await play(site)).words).toBeUndefined();
    later(0.2);
    expect((await play(site)).words).toEqual(words);
  });

  test("is tried at once for an update that the player asks for", async () => {
    const site = await startSite(sends("", 500));
    await play(site);
    site.reply = sends(page);
    expect((await updatePastAnswers(site)).added).toBe(300);
  });

  test("is never used offline", async () => {
    const site = await startSite(sends(page));
    const env = { ...site.env, WORDIE_OFFLINE: "1" };
    for (const options of [{ env }, { env: site.env, offline: true }]) {
      expect((await pastAnswersForGame(options)).notice).toMatch(/built-in word\. Offline/);
      await expect(updatePastAnswers(options)).rejects.toMatchObject({ code: "offline" });
    }
    expect(site.requests).toEqual([]);
  });

  test("is followed through a redirect to a compressed page", async () => {
    const moved = await startSite(sends(gzipSync(page), 200, { "content-encoding": "gzip" }));
    const site = await startSite(sends("", 301, { location: moved.url }));
    expect(await updatePastAnswers(site)).toMatchObject({ words, source: site.url });
  });

  test("is reached through the proxy, unless NO_PROXY says otherwise", async () => {
    const [proxy, site] = [await startSite(sends(page)), await startSite(sends(page))];
    const env = { ...site.env, HTTP_PROXY: new URL(proxy.url).host };
    await updatePastAnswers({ env });
    expect(proxy.requests.map(({ url }) => url)).toEqual([site.url]);
    await updatePastAnswers({ env: { ...env, no_proxy: "127.0.0.1" } });
    expect([proxy.requests.length, site.requests.length]).toEqual([1, 1]);
  });

  test("is not asked for a bad address, whose password is not shown", async () => {
    const site = await startSite(sends(page));
    for (const url of ["nonsense", site.url.replace("//", "//me:hunter2@")]) {
      const { notice } = await play({ env: { ...site.env, WORDIE_ANSWERS_URL: url } });
      expect(notice).toMatch(/not an http|holds a login/);
      expect(notice).not.toContain("hunter2");
    }
    expect(site.requests).toEqual([]);
  });
});
