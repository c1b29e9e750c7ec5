import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../src/platform/database/open.ts";
import { clientAddress } from "../src/platform/limits.ts";
import { createLog } from "../src/platform/log.ts";
import { readSettings } from "../src/platform/settings.ts";
import { describeEachDatabase } from "./support/databases.ts";
import { serverForTest } from "./support/in-process.ts";
import { spawnServer } from "./support/process.ts";

function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wordie-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const silent = createLog("silent", process.stderr);

describeEachDatabase("the schema", (fresh) => {
  const table = (name) => async (db) => {
    await sql`create table ${sql.table(name)} (at bigint)`.execute(db);
  };
  async function opener() {
    const settings = readSettings({ WORDIE_HOME: folderOf(), ...(await fresh()) });
    return async (migrations) => {
      const database = await openDatabase(settings, migrations, silent);
      const tables = await database.query.introspection.getTables();
      await database.close();
      return tables
        .map(({ name }) => name)
        .filter((name) => name !== "migrations")
        .sort();
    };
  }

  test("takes a feature's new step, and refuses an older server after it", async () => {
    const open = await opener();
    expect(await open({ "b-001": table("b") })).toEqual(["b"]);
    expect(await open({ "a-001": table("a"), "b-001": table("b") })).toEqual(["a", "b"]);
    await expect(open({ "b-001": table("b") })).rejects.toThrow(/newer wordie-server.*Update/);
  });

  test("is left as it was by a step that fails", async () => {
    const open = await opener();
    await expect(open({ "a-001": table("a"), "a-002": table("a") })).rejects.toThrow(/exists/);
    expect(await open({})).toEqual([]);
  });

  test("is made once by two processes that start together, and each stops cleanly", async () => {
    const env = { WORDIE_HOME: folderOf(), ...(await fresh()) };
    const starts = [spawnServer(env), spawnServer(env)];
    for (const start of starts) onTestFinished(async () => (await start).close());
    for (const server of await Promise.all(starts)) {
      expect((await fetch(`${server.url}api/health`)).status).toBe(200);
      expect(server.log()).toMatch(/Wordie is at http:\/\/localhost:\d+\/ .*\nOnly this machine/);
      expect(await server.kill("SIGTERM")).toBe(0);
    }
  });
});

describe("starting", () => {
  test.each([
    [{ PORT: "http" }, /PORT must be/],
    [{ DATABASE_URL: "mysql://db" }, /DATABASE_URL must begin/],
    [{ DATABASE_URL: "postgresql://a:hunter2@localhost/b?host=/no/such" }, /^(?!.*hunter2).*Check/],
    [{ WORDIE_ORIGIN: "example.org" }, /WORDIE_ORIGIN must be/],
    [{ WORDIE_TRUST_PROXY: "yes" }, /WORDIE_TRUST_PROXY must list/],
  ])("with %j says what to change", async (env, message) => {
    await expect(serverForTest(env)).rejects.toThrow(message);
  });

  test("on a port that is taken, or a damaged file, says what to change", async () => {
    const PORT = new URL((await serverForTest()).url).port;
    await expect(serverForTest({ PORT })).rejects.toThrow(/Set PORT to a port that is free/);
    const WORDIE_HOME = folderOf({ "server.sqlite": "not a database, ".repeat(99) });
    await expect(serverForTest({ WORDIE_HOME })).rejects.toThrow(/server.sqlite.*backup/);
  });
});

test("a page from another origin may ask, and is told the address that others can reach", async () => {
  const { url } = await serverForTest({ WORDIE_ORIGIN: "https://wordie.example" });
  const response = await fetch(`${url}api/health`, {
    headers: { origin: "https://pages.example" },
  });
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  expect(await response.json()).toMatchObject({ address: "https://wordie.example/" });
  expect(await (await fetch(`${url}api/metrics`)).text()).toContain(
    'wordie_http_requests_total{route="/api/health",status="200"} 1',
  );
});

test("the metrics are for this machine alone, or else for whoever has their token", async () => {
  const status = async ({ url }, headers) => (await fetch(`${url}api/metrics`, { headers })).status;
  const proxied = { "x-forwarded-for": "203.0.113.9" };
  const usual = await serverForTest();
  expect(await status(usual, proxied)).toBe(403);
  expect(await status(usual, { origin: "https://pages.example" })).toBe(403);
  const guarded = await serverForTest({ WORDIE_METRICS_TOKEN: "sesame" });
  expect(await status(guarded, {})).toBe(403);
  expect(await status(guarded, { authorization: "Bearer barley" })).toBe(403);
  expect(await status(guarded, { ...proxied, authorization: "Bearer sesame" })).toBe(200);
});

test("a forwarded address is believed only from a proxy that is named", () => {
  const from = (forwarded, env) =>
    clientAddress(
      { socket: { remoteAddress: "127.0.0.1" }, headers: { "x-forwarded-for": forwarded } },
      readSettings(env),
    );
  const trusting = { WORDIE_TRUST_PROXY: "loopback" };
  expect(from("203.0.113.9", {})).toBe("127.0.0.1");
  expect(from("198.51.100.1, 203.0.113.9", trusting)).toBe("203.0.113.9");
  expect(from("2001:db8::1", trusting)).toBe(from("2001:db8::2", trusting));
  expect(from("2001:db8::1", trusting)).not.toBe(from("2001:db8:0:1::1", trusting));
});

test("the log keeps an error's kind and place, but not its message", () => {
  const lines = [];
  const log = createLog("info", { write: (line) => lines.push(line) });
  const err = new RangeError("Ana guessed\n    at crane");
  log.error({ err }, "a job failed");
  log.error({ err }, err.message);
  log.error(err);
  expect(lines).toHaveLength(3);
  for (const line of lines) expect(line).toMatch(/^(?!.*(Ana|crane)).*RangeError.*platform\.test/);
});

describe.each(["", "/games/wordie"])("the site under '%s/'", (base) => {
  const page = (name) => `<html><head></head><body>${name}</body></html>`;
  test("is served with a mark on each page, and nothing beside it is", async () => {
    const folder = folderOf({
      "private.txt": "private",
      "site/index.html": page("home"),
      "site/room/index.html": page("room"),
      "site/404.html": page("lost"),
      "site/_next/static/a.js": "1",
      "site/sw.js": "2",
    });
    const env = { WORDIE_SITE: join(folder, "site"), WORDIE_BASE_PATH: base };
    const { url } = await serverForTest(env);
    const get = async (path) => {
      const response = await fetch(new URL(path, url));
      const cache = response.headers.get("cache-control");
      return { status: response.status, url: response.url, text: await response.text(), cache };
    };
    const mark = `<meta name="wordie-server" content="${base}/"/></head>`;
    expect((await get("/")).text).toContain(`${mark}<body>home`);
    expect((await get("room/index.html")).text).toContain(`${mark}<body>room`);
    expect((await get("room?code=A")).url).toBe(`${url}room/?code=A`);
    expect(await get("nowhere/")).toMatchObject({
      status: 404,
      text: expect.stringMatching("lost"),
    });
    expect(await get("api/nothing")).toMatchObject({ status: 404, text: '{"error":"not-found"}' });
    expect((await get("api/health")).status).toBe(200);
    expect((await get("_next/static/a.js")).cache).toContain("immutable");
    expect(await get("sw.js")).toMatchObject({ text: "2", cache: "public, max-age=0" });
    expect((await get("missing.js")).status).toBe(404);
    expect((await get("..%2Fprivate.txt")).text).not.toContain("private");
  });
});
