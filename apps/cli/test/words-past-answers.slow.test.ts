import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newFolder, objectsIn, start, wordie } from "./support/run.ts";
import { ANSWERS, PAGE, sends, startSite } from "./support/site.ts";

const UPDATE = ["words", "update"];
/** Stretches or shrinks every timer of more than a second. */
const timersScaledBy = (scale: number) => `
  import timers from "node:timers/promises";
  const scaled = (ms) => (ms > 1000 ? ms * ${scale} : ms);
  const [pause, timeout, set] = [timers.setTimeout, AbortSignal.timeout, setTimeout];
  timers.setTimeout = (ms, ...rest) => pause(scaled(ms), ...rest);
  AbortSignal.timeout = (ms) => timeout(scaled(ms));
  globalThis.setTimeout = (run, ms, ...rest) => set(run, scaled(ms), ...rest);`;
/** So that a loaded machine cannot turn another outcome into a timeout. */
const PATIENT = timersScaledBy(20);

async function play(launch, ...flags: string[]) {
  const args = ["--json", ...flags];
  const { stdout, stderr, status } = await wordie(args, {
    preload: PATIENT,
    ...launch,
    input: "!\n",
  });
  expect(status).toBe(0);
  return { secret: objectsIn(stdout).at(-1).secrets[0], notice: stderr };
}

const listed = async (launch) =>
  (await wordie(["words", "list", "--past"], launch)).stdout.trim().split("\n");

test("a game scrapes the answers, then plays from the cache, then from the built-in words", async () => {
  const site = await startSite(sends(PAGE));
  const scraped = await play(site);
  expect(ANSWERS).toContain(scraped.secret);
  expect(scraped.notice).toBe("Playing one of 150 past Wordle answers.\n");
  expect(await listed(site)).toEqual(ANSWERS);
  await site.close();
  expect(ANSWERS).toContain((await play(site)).secret);
  rmSync(site.cache);
  const { secret, notice } = await play(site);
  expect(ANSWERS).not.toContain(secret);
  expect(notice).toMatch(/^Playing a built-in word\..*connection refused/);
});

function endless(_, response) {
  const more = () => response.write("<p>more</p>".repeat(50_000), (error) => error || more());
  more();
}

function cutOff(_, response) {
  response.writeHead(200, { "content-length": PAGE.length });
  response.write(PAGE.slice(0, PAGE.length / 2), () => response.destroy());
}

test.each([
  ["403", sends("No", 403), /403/],
  ["429", sends("Slow down", 429, { "retry-after": "60" }), /429/],
  ["500", sends("Oops", 500), /500/],
  ["a redirect loop", sends("", 302, { location: "/answers" }), /redirect/],
  ["an endless body", endless, /10 MB/],
  ["a consent page", sends("<html><body><h1>We value your privacy</h1></body></html>"), /answers/],
  ["a page cut off halfway", cutOff, /cut off|dropped/],
  ["a changed layout", sends("<html><body><canvas id=answers></canvas></body></html>"), /answers/],
])("%s ends in a playable game, a true message and an unharmed cache", async (_, reply, cause) => {
  const site = Object.assign(await startSite(reply), { preload: PATIENT });
  const { notice } = await play(site);
  expect(notice).toMatch(/^Playing a built-in word\./);
  expect(notice).toMatch(cause);
  expect(existsSync(site.cache)).toBe(false);

  site.reply = sends(PAGE);
  await wordie(UPDATE, site);
  const cache = readFileSync(site.cache, "utf8");
  site.reply = reply;
  expect(await wordie(UPDATE, site)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
  expect(readFileSync(site.cache, "utf8")).toBe(cache);
  expect(ANSWERS).toContain((await play(site)).secret);
});

test("a server that never answers holds a game for three seconds, and an update fails", async () => {
  const site = await startSite(sends(PAGE));
  await wordie(UPDATE, site);
  site.reply = () => {};
  const hasty = { ...site, preload: timersScaledBy(0.1) };
  const { notice } = await play({ ...hasty, home: newFolder() });
  expect(notice).toMatch(/^Playing a built-in word\..*within 3 s/);
  expect((await wordie(UPDATE, hasty)).status).toBe(1);
  expect(await listed(site)).toEqual(ANSWERS);
});

test("a stale cache plays at once, and quitting does not wait for its refresh", async () => {
  const site = await startSite(sends(PAGE));
  await wordie(UPDATE, { ...site, now: "2026-01-01T00:00:00Z" });
  site.reply = () => {};
  const { child, done } = start(["--json"], {
    ...site,
    now: "2026-03-09T00:00:00Z",
    preload: PATIENT,
  });
  await expect.poll(() => site.requests, { timeout: 60_000 }).toBe(2);
  child.stdin.end("!\n");
  expect(ANSWERS).toContain(objectsIn((await done).stdout).at(-1).secrets[0]);
});

test("the welcome does not wait for the page, nor does a player who leaves", async () => {
  const site = await startSite(() => {});
  const { status, stdout } = await wordie([], { ...site, preload: PATIENT, input: "n\nn\n" });
  expect(stdout).toContain("Come back");
  expect(status).toBe(0);
});

test("a corrupt cache is named when offline, and replaced when the page can be had", async () => {
  const site = await startSite(sends(PAGE));
  writeFileSync(site.cache, '{"format":1,"words":["ab');
  expect((await play(site, "--offline")).notice).toMatch(/built-in word.*damaged/);
  expect(site.requests).toBe(0);
  expect(ANSWERS).toContain((await play(site)).secret);
  expect(await listed(site)).toEqual(ANSWERS);
});

test("a home that cannot be written still plays a past answer, and says what was not saved", async () => {
  const site = await startSite(sends(PAGE));
  // A path through a file stops root as well.
  writeFileSync(join(site.home, "file"), "");
  const launch = { ...site, home: join(site.home, "file", "home"), cwd: site.home };
  const { secret, notice } = await play(launch);
  expect(ANSWERS).toContain(secret);
  expect(notice).toMatch(/Could not save the answers.*\n.*sav/);
  expect((await wordie(UPDATE, launch)).status).toBe(1);
});

test("two updates at once leave one whole cache", async () => {
  const waiting = [];
  const site = await startSite((_, response) => {
    if (waiting.push(response) === 2) for (const each of waiting) each.end(PAGE);
  });
  const updates = await Promise.all(
    [1, 2].map(() => wordie(UPDATE, { ...site, preload: PATIENT })),
  );
  expect(updates).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(await listed(site)).toEqual(ANSWERS);
});

test("a saved page updates offline, changes no daily, and shows in status and check", async () => {
  const launch = { home: newFolder(), now: "2026-03-09T12:00:00Z" };
  const json = async (...args) => JSON.parse((await wordie([...args, "--json"], launch)).stdout);
  const daily = await play({ now: launch.now }, "--daily");
  expect(await json("words", "check", "perky")).toMatchObject({ valid: true, pastAnswer: null });
  writeFileSync(join(launch.home, "page.html"), PAGE);
  expect(await json(...UPDATE, "--from", "page.html")).toMatchObject({ count: 150, added: 150 });
  expect((await play(launch, "--daily")).secret).toBe(daily.secret);
  expect(await json("words", "status")).toMatchObject({ past: { count: 150 } });
  expect(await json("words", "check", "ZZQAA")).toMatchObject({ valid: true, pastAnswer: true });
  expect(await json("words", "check", "perky")).toMatchObject({ valid: true, pastAnswer: false });
});

test("the built program can speak to a SOCKS proxy", async () => {
  const site = await startSite(sends(PAGE));
  const versions = [];
  const proxy = createServer((socket) =>
    socket.once("data", ([version]) => {
      versions.push(version);
      socket.destroy();
    }),
  );
  await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const ALL_PROXY = `socks5://127.0.0.1:${proxy.address().port}`;
  await wordie(UPDATE, { ...site, env: { ...site.env, ALL_PROXY } });
  proxy.close();
  expect([versions[0], site.requests]).toEqual([5, 0]);
});
