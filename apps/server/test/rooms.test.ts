import { readFileSync } from "node:fs";
import { join } from "node:path";
import { standingsOf } from "@wordie/core/rooms";
import { expect, onTestFinished, test } from "vitest";
import { describeEachDatabase, describePostgres } from "./support/databases.ts";
import { serverForTest } from "./support/in-process.ts";
import { POSTGRES, queryPostgres } from "./support/postgres.ts";
import { spawnServer } from "./support/process.ts";
import { eventually, roomOfTwo, WireClient } from "./support/wire.ts";

const PERKY = { options: { word: "perky" } };
const HOUR = 3_600_000;
const pointsIn = ({ view }) =>
  standingsOf(view.players, view.results).map(({ name, points }) => `${name} ${points}`);

describeEachDatabase("a room", (fresh) => {
  test("outlives its server, which plays a repeated guess once", async () => {
    const server = await serverForTest(await fresh());
    const { host, guest, code } = await roomOfTwo(server.url, PERKY);
    await guest.guess("crane", "first");
    await server.restart();

    const [hostAgain, again] = [host, guest].map(
      ({ token }) => new WireClient(server.url, { token }),
    );
    await hostAgain.enter(code.toLowerCase());
    expect(await again.enter(code)).toMatchObject({ seat: guest.seat });
    expect(await again.guess("crane", "first")).toMatchObject({
      own: { view: { guesses: ["crane"] } },
    });
    await again.guess("perky");
    await hostAgain.guess("perky");
    await eventually(() => expect(pointsIn(again)).toEqual(["Hostess 2", "Guillermo 1"]));
  });

  test("ends a round at its stored deadline, though no server was running then", async () => {
    const server = await serverForTest(await fresh());
    const { guest, code } = await roomOfTwo(server.url, { ...PERKY, seconds: 600 });
    server.advance(HOUR);
    await server.restart();
    const { room } = await new WireClient(server.url, { token: guest.token }).enter(code);
    expect(room.results[0].finishes.map(({ time }) => time)).toEqual([600_000, 600_000]);
  });

  test("is deleted a day after its last event, and not before", async () => {
    const env = await fresh();
    const server = await serverForTest(env);
    const { code } = await roomOfTwo(server.url, PERKY);
    const kept = await new WireClient(server.url).open({}, "Keeper");
    server.advance(23 * HOUR);
    await new WireClient(server.url).enter(kept.room.code, "Latecomer");
    server.advance(2 * HOUR);
    await server.restart();
    await eventually(() => expect(server.log()).toContain('"count":1,"msg":"deleted idle rooms"'));
    expect(await new WireClient(server.url).enter(code, "Ana")).toMatchObject({
      reason: "no-room",
    });
    expect(await new WireClient(server.url).enter(kept.room.code, "Ana")).toMatchObject({
      ok: true,
    });

    const stored = env.DATABASE_URL
      ? JSON.stringify(await queryPostgres(env.DATABASE_URL, "select * from room_events"))
      : ["server.sqlite", "server.sqlite-wal"]
          .map((file) => readFileSync(join(server.home, file), "latin1"))
          .join();
    expect(stored).toContain("Keeper");
    expect(stored).not.toMatch(/Guillermo|perky/);
  });
});

describePostgres("two servers", (fresh) => {
  async function twoServers() {
    const env = await fresh();
    const servers = [await serverForTest(env), await serverForTest(env)];
    const sql = (text) => queryPostgres(env.DATABASE_URL, text);
    const name = new URL(env.DATABASE_URL).pathname.slice(1);
    return { servers, urls: servers.map(({ url }) => url), sql, name };
  }

  test("agree on one order for what reaches both at once", async () => {
    const { urls } = await twoServers();
    const host = new WireClient(urls[0]);
    const { code } = (await host.open(PERKY)).room;
    const guests = Array.from({ length: 12 }, (_, at) => new WireClient(urls[at % 2]));
    const replies = await Promise.all(guests.map((one, at) => one.enter(code, `Pupil ${at >> 1}`)));
    const seated = guests.filter((_, at) => replies[at].ok);
    expect(replies.filter(({ reason }) => reason === "name-taken")).toHaveLength(6);
    await host.command({ kind: "start" });
    const play = async (one) => {
      for (const word of ["crane", "moist", "perky"]) expect((await one.guess(word)).ok).toBe(true);
    };
    await Promise.all([host, ...seated].map(play));
    await eventually(() => {
      expect(host.view.results[0]?.finishes.map(({ turns }) => turns)).toEqual(Array(7).fill(3));
      for (const { view } of seated) expect(view).toEqual(host.view);
    });
  });

  test("say that the database is down, and carry on once it is back", async () => {
    const { servers, urls, name } = await twoServers();
    const { host, guest } = await roomOfTwo(urls, PERKY);
    const admin = (text) => queryPostgres(POSTGRES, text);
    await admin(`alter database ${name} allow_connections false`);
    await admin(
      `select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = '${name}'`,
    );
    await eventually(() => expect(servers[1].log()).toContain("cannot reach the database"));
    expect((await fetch(`${urls[0]}api/health`)).status).toBe(503);
    await admin(`alter database ${name} allow_connections true`);
    // The guest's server is not listening yet, and must find this guess in the log.
    await eventually(async () => expect((await host.guess("crane", "same")).ok).toBe(true));
    await eventually(() => expect(guest.view.round.progress[0].turns).toHaveLength(1));
  });

  test("tell nobody of a guess that could not be stored", async () => {
    const { urls, sql } = await twoServers();
    const { host } = await roomOfTwo(urls, PERKY);
    await sql("alter table room_events add constraint disk_full check (false) not valid");
    expect(await host.guess("crane", "same")).toMatchObject({ reason: "unavailable" });
    expect(host.view.round.progress[0].turns).toEqual([]);
    await sql("alter table room_events drop constraint disk_full");
    expect(await host.guess("moist")).toMatchObject({ own: { view: { guesses: ["moist"] } } });
  });
});

test("a clock ends a round with nobody asking, over polling too", async () => {
  const { url } = await serverForTest();
  const host = new WireClient(url, { transports: ["polling"] });
  await host.open({ seconds: 1 });
  await host.command({ kind: "start" });
  await eventually(() => expect(host.view.results).toHaveLength(1));
});

test("the coach plays on a worker, and the log and metrics hold nothing of the room", async () => {
  const server = await spawnServer({ WORDIE_ORIGIN: "https://wordie.example" });
  onTestFinished(server.close);
  const host = new WireClient(server.url);
  const { address, room } = await host.open({ options: { word: "house" }, coach: true });
  expect(address).toBe("https://wordie.example/");
  await host.command({ kind: "start" });
  await eventually(() => expect(host.received.join()).toContain("coach-planned"));
  await host.guess("house");
  await eventually(() => expect(pointsIn(host)).toEqual(["Hostess 2", "Coach 1"]));

  const metrics = await (await fetch(`${server.url}api/metrics`)).text();
  expect(metrics).toContain('wordie_room_requests_total{outcome="ok"} 3');
  expect(await server.kill("SIGTERM")).toBe(0);
  const secrets = new RegExp(["house", "Hostess", room.code, host.token].join("|"));
  expect(server.log() + metrics).not.toMatch(secrets);
  expect(readFileSync(join(server.home, "server.sqlite"), "latin1")).not.toContain(host.token);
});
