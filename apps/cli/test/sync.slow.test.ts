import { once } from "node:events";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { dailyNumber } from "@wordie/core";
import { LANGUAGES } from "@wordie/core/rules";
import { loadSchedule } from "@wordie/words";
import { expect, onTestFinished, test, vi } from "vitest";
import { serverForTest } from "../../server/test/support/in-process.ts";
import { gameOf, guessesIn, savedIn, store } from "./support/games.ts";
import { openTerminal } from "./support/pty.ts";
import { newFolder, objectsIn, wordie } from "./support/run.ts";
import { rowOf } from "./support/screen.ts";

const PATIENCE = { timeout: 60_000 };
/** Automatic sync is on. Only dailies and chosen words are played, which fetch no past answers. */
const ONLINE = { env: { WORDIE_OFFLINE: undefined, WORDIE_ANSWERS_URL: "http://127.0.0.1:0/" } };

function newDevice() {
  const home = newFolder();
  const run = (line: string, launch = {}) => wordie(line.split(" "), { home, ...launch });
  const json = async (line: string, launch = {}) =>
    objectsIn((await run(`${line} --json`, launch)).stdout).at(-1);
  const isIdle = () => ["wanted", "running"].every((name) => !existsSync(join(home, "sync", name)));
  const idle = () => vi.waitUntil(isIdle, PATIENCE);
  onTestFinished(idle);
  return { home, run, json, idle };
}

const schedule = await loadSchedule("wordie");
const secretOn = (now: string) => schedule[dailyNumber(now.slice(0, 10)) - 1];

test("the whole QR code and the phrase are in sight at 80x24", async () => {
  const [server, device] = [await serverForTest(), newDevice()];
  const { phrase, link } = await device.json(`sync start --server ${server.url}`);
  const terminal = openTerminal(["sync", "start"], { home: device.home });
  await terminal.exited;
  const shown = terminal.text();
  expect(shown.replace(/[█▀▄\s]+/g, " ")).toContain(phrase);
  expect(terminal.history().replaceAll("\n", "")).toContain(link);
  expect(shown.match(/^ {4}█▀▀▀▀▀█/gm)).toHaveLength(2);
});

test.each(LANGUAGES)("so is the QR code of a new phrase, in %s", async (language) => {
  const [server, device] = [await serverForTest(), newDevice()];
  await device.run(`sync start --server ${server.url}`);
  await device.run(`prefs set language ${language}`);
  const terminal = openTerminal(["sync", "new-phrase"], { home: device.home });
  await terminal.exited;
  expect(terminal.text().match(/^ {4}█▀▀▀▀▀█/gm)).toHaveLength(2);
});

test("paired by link and by typed phrase, alternate days make one streak", async () => {
  const server = await serverForTest();
  const [phone, laptop, empty] = [newDevice(), newDevice(), newDevice()];
  expect(await phone.run("sync")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Sync is off/),
  });
  expect(await phone.run("sync start")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--server URL/),
  });
  await phone.run(`prefs set server ${server.url}`);
  const { phrase, link } = await phone.json("sync start");
  const shown = (await phone.run("sync start")).stdout;
  for (const part of [phrase, link, "█", "Keep this phrase"]) expect(shown).toContain(part);
  for (const name of ["pairing.json", "progress.json"]) {
    expect(statSync(join(phone.home, "sync", name)).mode & 0o777).toBe(0o600);
  }

  const words = phrase.split(" ");
  const typo = await laptop.json(
    `sync join ${words.with(3, "qqq").join(" ")} --server ${server.url}`,
  );
  expect(typo.error).toMatchObject({
    code: "bad-phrase",
    message: expect.stringMatching(/^Word 4, "qqq"/),
  });
  expect(readdirSync(laptop.home)).toEqual([]);
  store(laptop.home, gameOf("perky", "perky", { source: { kind: "word" } }));
  const typing = openTerminal(["sync", "join"], {
    home: laptop.home,
    env: { WORDIE_SERVER_URL: server.url },
  });
  await typing.sees("The phrase or link:");
  typing.type(`${phrase.toUpperCase()}\r`);
  expect(await typing.sees("Join them?")).toContain("On this device: 1 game");
  expect(existsSync(join(laptop.home, "sync"))).toBe(false);
  typing.type("\r");
  await typing.sees("Sent 1, received 0.");
  await typing.exited;

  const days = ["09", "10", "11"].map((day) => `2026-03-${day}T12:00`);
  for (const [i, now] of days.entries()) {
    const device = [phone, laptop][i % 2];
    await device.run("--daily --json", { ...ONLINE, now, input: `${secretOn(now)}\n` });
    await device.idle();
  }
  expect(await empty.json(`sync join ${link}`)).toMatchObject({ sent: 0, received: 4 });
  expect(await laptop.json("sync")).toMatchObject({ sent: 0, received: 1 });
  for (const device of [phone, laptop, empty]) {
    const { games } = await device.json("stats", { now: days[2] });
    expect(games.wordie.dayStreak.current).toBe(3);
  }
  expect((await empty.run("stats")).stdout).toMatch(/\nSynced .*\.\n$/);

  const renewed = await phone.json("sync new-phrase");
  expect((await laptop.json("sync")).error.code).toBe("replaced");
  expect(await empty.json("sync off")).toEqual({ paired: false });
  expect(await phone.json("sync erase")).toEqual({ paired: false, erased: true });
  expect((await laptop.json(`sync join ${renewed.link}`)).error.code).toBe("erased");
  expect(await laptop.json("sync status")).toMatchObject({ paired: false, ended: "replaced" });
  for (const { home } of [phone, laptop, empty]) expect(await savedIn(home)).toHaveLength(4);
});

test("a daily begun on another device appears by itself, and is finished here", async () => {
  const server = await serverForTest();
  const [phone, laptop, now] = [newDevice(), newDevice(), "2026-03-09T12:00"];
  await laptop.run(`sync join ${(await phone.json(`sync start --server ${server.url}`)).link}`);
  await phone.run("--daily --json", { ...ONLINE, now, input: "xylyl\n" });
  await phone.idle();
  const terminal = openTerminal(["--daily", "--yes"], { ...ONLINE, home: laptop.home, now });
  await terminal.sees(rowOf("xylyl"));
  const secret = secretOn(now);
  terminal.type(`${secret}\r`);
  await vi.waitUntil(async () => (await phone.json("sync")).received === 1, PATIENCE);
  expect((await savedIn(phone.home)).map(guessesIn)).toEqual([["xylyl", secret]]);
  terminal.type("\x03");
  await terminal.exited;

  // With their clocks stopped, these wait for the opening sync however slow the machine is.
  const waiting = { ...ONLINE, now, preload: `Date.now = () => ${Date.parse(now)}` };
  await phone.run("--word perky --json", { ...ONLINE, now, input: "crane\n" });
  await Promise.all([phone.idle(), laptop.idle()]);
  const resumed = await laptop.json("--resume", { ...waiting, input: "perky\n" });
  expect(resumed).toMatchObject({ result: "won", guesses: 2 });
  await laptop.idle();
  expect((await phone.json("stats", waiting)).games.wordie.won).toBe(2);
});

test("a game ends while the server hangs, and offline or unpaired it asks for nothing", async () => {
  const device = newDevice();
  const { phrase } = await device.json(`sync start --server ${(await serverForTest()).url}`);
  const hanging = createServer().listen(0, "127.0.0.1");
  await once(hanging, "listening");
  const hangUp = () => hanging.close().closeAllConnections();
  onTestFinished(hangUp);
  const server = `http://127.0.0.1:${hanging.address().port}/`;
  const pairing = join(device.home, "sync", "pairing.json");
  writeFileSync(pairing, JSON.stringify({ server, phrase, earlier: [] }));

  const unpaired = newDevice();
  const play = (on, flags, launch) =>
    on.json(`--word perky${flags}`, { ...launch, input: "perky\n" });
  await play(unpaired, "", ONLINE);
  await play(device, "", {});
  await play(device, " --offline", ONLINE);
  expect(existsSync(join(unpaired.home, "sync"))).toBe(false);
  expect(readdirSync(join(device.home, "sync")).filter((name) => /^\w+$/.test(name))).toEqual([]);

  const asked = once(hanging, "request");
  expect(await play(device, "", ONLINE)).toMatchObject({ result: "won" });
  await asked;
  expect(await device.json("sync status")).toMatchObject({ failure: null });
  hangUp();
  await device.idle();
  expect(await device.json("sync status")).toMatchObject({ failure: "unreachable" });
  expect(await device.run("sync")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot be reached/),
  });
});
