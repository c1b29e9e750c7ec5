import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addDays, dailyNumber } from "@wordie/core";
import { loadSchedule } from "@wordie/words";
import { expect, test, vi } from "vitest";
import { serverForTest } from "../../server/test/support/in-process.ts";
import { openTerminal } from "./support/pty.ts";
import { newFolder, objectsIn, wordie } from "./support/run.ts";

const MONDAY = "2026-03-09";
const schedule = await loadSchedule("wordie");
const secretOf = (day: number) => schedule[dailyNumber(addDays(MONDAY, day)) - 1];
const PATIENT = { timeout: 60_000, interval: 100 };
const ONLINE = { WORDIE_OFFLINE: undefined, WORDIE_ANSWERS_URL: "http://127.0.0.1:0/" };

function personOf() {
  const home = newFolder();
  const on = (day: number, env = {}) => ({
    ...{ home, now: `${addDays(MONDAY, day)}T12:00:00Z` },
    env: { TZ: "UTC", ...env },
  });
  return {
    home,
    on,
    async json(day: number, ...args: string[]) {
      const { stdout, status } = await wordie([...args, "--json"], on(day));
      return { ...objectsIn(stdout).at(-1), status };
    },
    play: (day: number, misses: string[], env = {}) =>
      wordie(["--daily", "--json"], {
        ...on(day, env),
        input: [...misses, secretOf(day), ""].join("\n"),
      }),
  };
}

test("a group of three plays a week, with letters held back, and one is removed for good", async () => {
  const server = await serverForTest();
  const [ann, bob, cat] = [personOf(), personOf(), personOf()];
  const chat = join(ann.home, "chat.csv");
  writeFileSync(chat, "name,date,score\nMum,2026-03-01,3\nbob,2026-03-01,5\n");
  const { invite } = await ann.json(
    0,
    "group",
    "new",
    "Family",
    "--as",
    "Ann",
    "--server",
    server.url,
    "--from",
    chat,
  );
  expect(statSync(join(ann.home, "groups", "memberships.json")).mode & 0o077).toBe(0);

  const joining = openTerminal(["group", "join", invite, "--as", "Bob"], bob.on(0));
  expect(await joining.sees("Join? [Y/n]")).toMatch(
    /Ann invites you to "Family"\.\nThe group will see/,
  );
  expect((await ann.json(0, "group")).members).toHaveLength(1);
  joining.type("\r");
  await joining.sees('You are in "Family"');
  await cat.json(0, "group", "join", invite, "--as", "Cat\x1b[2J");

  for (let day = 0; day < 7; day++) {
    const games = [ann.play(day, ["fjord"]), day < 6 && bob.play(day, ["waltz", "nymph"])];
    await Promise.all([...games, day % 3 === 0 && cat.play(day, ["waltz", "nymph", "glyph"])]);
  }
  await Promise.all([ann.json(6, "group"), cat.json(6, "group")]);

  const week = ["group", "--week", "--game", "wordie"];
  const before = openTerminal(week, { ...bob.on(6), rows: 60 });
  await before.exited;
  expect(before.text()).toMatch(/Ann +7 +7 +2\.00 +2\.00 +7 \(best 7\) +\d+ +[+-]?\d/);
  expect(before.text()).toMatch(
    /Ann +Cat \[2J\n2 guesses +4 guesses\n[^a-z]+Yet to play: Bob\nFinish this/,
  );
  const [json, review] = [await bob.json(6, ...week), await bob.json(6, "group", "review", "ann")];
  expect(review).toMatchObject({ status: 1, error: { code: "unfinished" } });
  const letters = RegExp(`fjord|glyph|${secretOf(6)}|review/`, "i");
  expect(JSON.stringify([json, review, before.text().replaceAll(" ", "")])).not.toMatch(letters);

  await bob.play(6, ["waltz"]);
  const after = openTerminal(week, { ...bob.on(6), rows: 60 });
  await after.exited;
  expect(after.text().replaceAll(" ", "")).toContain("FJORD");
  expect((await bob.json(6, "group", "review", "ann")).turns[0].guess).toBe("fjord");

  await ann.json(6, "group", "link", "Mum", "Ann");
  const removal = await ann.json(6, "group", "remove", "cat 2j");
  expect(removal.invite).not.toBe(invite);
  expect((await bob.json(6, "group", "--game", "wordle")).players).toMatchObject([
    { name: "Ann", score: 3 },
    { name: "Bob", score: 5 },
  ]);
  expect(await cat.json(6, "group")).toMatchObject({ status: 1, error: { code: "removed" } });
  const again = await cat.json(6, "group", "join", invite, "--as", "Cat");
  expect(again).toMatchObject({ status: 1, error: { code: "old-invitation" } });

  await server.stop();
  expect(await bob.json(6, ...week)).toMatchObject({
    ...{ status: 0, failure: "unreachable", week: MONDAY },
    players: [{ name: "Ann" }, { name: "Bob", played: 7 }],
  });
});

test("a daily appears by itself, from any of a member's paired devices", async () => {
  const server = await serverForTest();
  const [ann, laptop, phone] = [personOf(), personOf(), personOf()];
  const { invite } = await ann.json(
    0,
    "group",
    "new",
    "Family",
    "--as",
    "Ann",
    "--server",
    server.url,
  );
  await laptop.json(0, "group", "join", invite, "--as", "Bob");
  const { link } = await laptop.json(0, "sync", "start", "--server", server.url);
  await phone.json(0, "sync", "join", link);

  await phone.play(0, ["waltz"], ONLINE);
  const isBusy = (task: string) =>
    ["wanted", "running"].some((name) => existsSync(join(phone.home, task, name)));
  await vi.waitFor(() => expect(["groups", "sync"].filter(isBusy)).toEqual([]), PATIENT);
  await vi.waitFor(async () => {
    expect(await ann.json(0, "group")).toMatchObject({
      members: [{ name: "Ann" }, { name: "Bob" }],
      players: [{ name: "Bob", played: 1, skill: expect.any(Number) }],
    });
  }, PATIENT);

  expect(await phone.json(0, "group", "leave")).toMatchObject({ left: "Family", told: true });
  for (const device of [phone, laptop]) await device.json(0, "sync");
  expect((await laptop.json(0, "group")).error.code).toBe("no-group");
});
