import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addDays, hash } from "@wordie/core";
import { resultOf, wordleRules } from "@wordie/core/results";
import { english as t } from "@wordie/messages";
import { Groups, invitationLink, problemsOf, readInvitation } from "@wordie/play/groups";
import { leagueTable } from "@wordie/play/league";
import { exchangeInGroup, FROM_START } from "@wordie/play/mailboxes";
import { forgetResults, keepReviewed } from "@wordie/play/results";
import { expect, test } from "vitest";
import { shelfOf, TODAY } from "../../../packages/core/test/games.ts";
import { openWindow } from "../../../packages/play/test/platform.ts";
import { describeEachDatabase } from "./support/databases.ts";
import { restorableServer } from "./support/restorable.ts";

/** Wordie's daily is PERKY on Monday 9 March, then SHAKE, then CRANE, and round again. */
const SECRETS = ["perky", "shake", "crane"];
const DAY = 86_400_000;
const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

function deviceOf(requests: string[] = []) {
  const texts = new Map();
  const window = openWindow(undefined, { shelf: shelfOf() });
  const platform = {
    ...window,
    cache: { read: async () => undefined, write: async () => {} },
    groupStore: {
      read: async (name) => texts.get(name),
      update: async (name, change) => void texts.set(name, change(texts.get(name))),
    },
    network: {
      async fetch(url, init) {
        requests.push(`${url} ${init.body}`);
        if (device.isOffline) throw new Error();
        const response = await fetch(url, init);
        await device.beforeAnswers.pop()?.();
        return response;
      },
    },
  };
  const groups = new Groups(platform);
  const device = {
    ...window,
    groups,
    texts,
    isOffline: false,
    /** Each runs once, while an answer is on its way. */
    beforeAnswers: [],
    async daily(guesses: string, options = {}, game = "wordie") {
      await window.open({ daily: true, ...options }, { game });
      await window.play(...guesses.split(" "));
    },
    /** Keeps a game of Wordle whose answer is its last guess. */
    keep(typed: string, day?: string) {
      const guesses = typed.split(" ");
      const moves = guesses.map((guess) => ({ guess }));
      const game = { rules: wordleRules(false), secrets: guesses.slice(-1), moves };
      return keepReviewed(t, window.archive, game, window.clock(), day);
    },
    async see() {
      await groups.refresh();
      return (await groups.list())[0];
    },
    async joinBy(link: string, name: string) {
      const invitation = readInvitation(link);
      await groups.join(invitation, invitation.server, name);
    },
    /** What sync does for a paired device. */
    async takeFrom(other, { records = true } = {}) {
      await groups.synced.merge(structuredClone(await other.groups.synced.read()));
      if (!records) return;
      for (const kind of ["result", "deletion"]) {
        const { extras } = await other.store.extras(kind);
        await window.store.saveExtras(
          extras.map((record) => ({ record, text: JSON.stringify(record) })),
        );
      }
    },
    /** Posts any value as this member, as a changed program could. */
    async post(...values) {
      const [{ membership }] = await groups.synced.read();
      const { cursor } = await exchangeInGroup(membership, FROM_START);
      expect((await exchangeInGroup(membership, cursor, values)).appended).toBe(true);
    },
  };
  return device;
}

const linkOf = (group) => invitationLink(group.server, group.invitation);
const namesIn = ({ members }) => members.map(({ name }) => name);
const gamesIn = ({ results }) =>
  results.map(({ name, game, day, turns }) => `${name} ${game} ${day.slice(5)} ${turns}`).sort();
const tableIn = (group, choice = {}) => leagueTable(t, group.results, choice, group.today);

async function family(env = {}) {
  const [server, requests] = [await restorableServer(env), []];
  const [ann, bob, cat] = [deviceOf(requests), deviceOf(requests), deviceOf(requests)];
  const id = await ann.groups.make(server.url, "The Okonkwos", "Annabel");
  const link = linkOf(await ann.see());
  await bob.joinBy(link, "Roberto");
  await cat.joinBy(link, "Catriona");
  const memberId = async (name) => (await ann.see()).members.find((one) => one.name === name).id;
  return { server, requests, id, link, ann, bob, cat, memberId };
}

test("a group of three fills its table through a week, and the server learns no word or name", async () => {
  const { server, requests, link, ann, bob, cat } = await family();
  expect(readInvitation(`Join us: ${link} !`).names).toEqual(["The Okonkwos", "Annabel"]);
  await ann.open({ word: "cynic" });
  await ann.play("cynic");
  for (let day = 0; day < 7; day++) {
    const secret = SECRETS[day % 3];
    await ann.daily(`about ${secret}`);
    await bob.daily(day === 6 ? secret : `night apple ${secret}`);
    if (day !== 3) await cat.daily(day === 4 ? "drive !" : `candy ${secret}`);
    for (const one of [ann, bob, cat]) {
      await one.see();
      if (day < 6) one.clock.time += DAY;
    }
  }
  for (const one of [ann, bob, cat]) await one.groups.postGrades();
  const table = tableIn(await ann.see(), { week: true });
  expect(table).toMatchObject({ game: "wordie", week: TODAY, to: "2026-03-15" });
  expect(table.players).toMatchObject([
    { name: "Annabel", played: 7, score: 2, dayStreak: { current: 7, best: 7 } },
    { name: "Roberto", played: 7, score: 19 / 7 },
    { name: "Catriona", played: 6, won: 5, dayStreak: { current: 2, best: 3 } },
  ]);
  expect(table.players[0].against[0]).toEqual({ name: "Roberto", wins: 6, losses: 1, draws: 0 });
  for (const { skill, luck } of table.players) {
    expect(skill).toBeGreaterThan(0);
    expect(Math.abs(luck)).toBeLessThan(3);
  }
  expect(tableIn(await bob.see(), { week: true })).toEqual(table);
  expect(ann.texts.get([...ann.texts.keys()][1])).not.toContain("cynic");

  const before = (await server.rows("mailbox_entries")).length;
  await ann.see();
  await ann.groups.postGrades();
  expect(await server.rows("mailbox_entries")).toHaveLength(before);
  ann.clock.time += 2 * DAY;
  expect(tableIn(await ann.see()).players[0].dayStreak).toEqual({ current: 0, best: 7 });

  const files = readdirSync(server.home).filter((name) => name.startsWith("server.sqlite"));
  const stored = files.map((name) => readFileSync(join(server.home, name), "latin1"));
  const seen = [...stored, server.log(), ...requests].join("\n");
  expect(seen).toContain((await server.rows("mailbox_entries"))[0].data.slice(0, 20));
  // Five letters could come up by chance in so much noise, but not with their quotes.
  const words = [...SECRETS, "about", "candy"].map((word) => `"${word}"`);
  for (const text of [...words, "Okonkwos", "Annabel", "Roberto", "Catriona", link.split("#")[1]]) {
    expect(seen).not.toContain(text);
  }
});

test("letters are held back until the viewer has finished that very puzzle", async () => {
  const { ann, bob } = await family();
  const tomorrow = addDays(TODAY, 1);
  await ann.daily("about perky");
  await ann.daily("apple", {}, "durdle");
  await ann.keep("candy drive", TODAY);
  ann.clock.time += DAY;
  await ann.daily("other shake");
  await ann.see();
  const shown = async () => {
    const group = await bob.see();
    const others = [TODAY, tomorrow].flatMap((day) =>
      group.puzzlesOn(day).flatMap(({ played }) => played.filter(({ name }) => name !== "Roberto")),
    );
    return JSON.stringify([group, others]).match(/about|perky|apple|candy|drive|other|shake/g);
  };
  expect(await shown()).toBeNull();
  expect(tableIn(await bob.see(), { game: "wordie", day: true }).day).toBe(TODAY);
  expect((await bob.see()).puzzlesOn(TODAY)).toContainEqual({
    ...{ game: "wordie", day: TODAY, waiting: ["Roberto", "Catriona"], withholds: true },
    played: [{ name: "Annabel", won: true, turns: 2, hints: 0, marks: ["BBBBB", "GGGGG"] }],
  });

  await bob.daily("night");
  await bob.daily("!", { language: "es" });
  await bob.daily("!", {}, "hangman");
  // Yesterday's Wordle, kept today with no day given.
  await bob.keep("crane eagle");
  expect(await shown()).toBeNull();

  await bob.daily("perky");
  expect(new Set(await shown())).toEqual(new Set(["about", "perky"]));
  const [{ review }] = (await bob.see())
    .puzzlesOn(TODAY)
    .find(({ game }) => game === "wordie").played;
  expect(review.game.moves).toEqual([{ guess: "about" }, { guess: "perky" }]);

  const squares = { day: TODAY, number: 1724, rules: wordleRules(false), won: true, turns: 4 };
  await bob.archive.keep([resultOf(squares)]);
  expect(new Set(await shown())).toEqual(new Set(["about", "perky", "candy", "drive"]));
});

test("corrections and deletions follow, and a paired device that is behind undoes neither", async () => {
  const { ann, bob } = await family();
  const phone = deviceOf();
  await bob.keep("candy drive", TODAY);
  await bob.see();
  await phone.takeFrom(bob, { records: false });
  await phone.daily("perky");
  expect(namesIn(await phone.see())).toEqual(["Annabel", "Roberto", "Catriona"]);
  await bob.see();
  expect(gamesIn(await ann.see())).toEqual(["Roberto wordie 03-09 1", "Roberto wordle 03-09 2"]);

  await phone.takeFrom(bob);
  await phone.see();
  expect(await bob.keep("candy night drive", TODAY)).toMatchObject({ kind: "updated" });
  for (const one of [bob, phone]) await one.see();
  expect(gamesIn(await ann.see())).toEqual(["Roberto wordie 03-09 1", "Roberto wordle 03-09 3"]);

  // A device that has never spoken to the group deletes what another posted.
  const tablet = deviceOf();
  await tablet.takeFrom(bob);
  await forgetResults(tablet.archive, "all");
  for (const one of [tablet, bob, phone]) await one.see();
  expect(gamesIn(await ann.see())).toEqual(["Roberto wordie 03-09 1"]);
});

test("devices that joined apart become one member, and a new phrase shuts out a lost one", async () => {
  const { id, link, ann, bob, memberId } = await family();
  const [phone, lost] = [deviceOf(), deviceOf()];
  await phone.joinBy(link, "roberto");
  expect(await phone.see()).toMatchObject({ you: { name: "roberto (2)" }, isNameTaken: true });
  await phone.takeFrom(bob);
  await bob.takeFrom(phone);
  for (const one of [bob, phone]) await one.see();
  expect(
    namesIn(await ann.see())
      .map((name) => name.toLowerCase())
      .sort(),
  ).toEqual(["annabel", "catriona", "roberto"]);
  expect((await phone.see()).you.id).toBe((await bob.see()).you.id);

  await lost.takeFrom(bob);
  await bob.groups.synced.renew();
  await phone.takeFrom(bob);
  expect((await lost.see()).failure).toBe("replaced");
  expect((await phone.see()).failure).toBeUndefined();
  await refused(deviceOf().joinBy(link, "Thief"), "old-invitation");

  await refused(lost.groups.leave(id), "replaced");
  await bob.takeFrom(lost);
  expect(namesIn(await bob.see())).toHaveLength(3);

  // The maker's other device has not heard that a removal moved the group.
  const laptop = deviceOf();
  await ann.see();
  await laptop.takeFrom(ann);
  await ann.groups.remove(id, await memberId("Catriona"));
  expect(await laptop.groups.leave(id)).toBe(true);
  expect((await bob.see()).failure).toBe("erased");
});

test("a chat's history starts the table, and its names join members' rows", async () => {
  const { id, ann, bob, memberId } = await family();
  const post = (name, day, turns) => ({ name, game: "wordle", day, won: true, turns });
  const chat = [post("ROBERTO", TODAY, 6), post("ROBERTO", "2026-03-08", 4), post("Mum", TODAY, 3)];
  await refused(bob.groups.setHistory(id, chat), "not-maker");
  await ann.see();
  ann.beforeAnswers.push(() => ann.groups.setHistory(id, chat));
  expect((await ann.see()).chatNames).toHaveLength(2);
  await ann.groups.setHistory(id, chat);
  await bob.keep("candy drive", TODAY);
  const rows = async () =>
    tableIn(await bob.see()).players.map(({ name, played, score }) => [name, played, score]);
  expect(await rows()).toEqual([
    ["Roberto", 2, 3],
    ["Mum", 1, 3],
  ]);
  await ann.groups.link(id, "Mum", await memberId("Catriona"));
  await ann.groups.link(id, "ROBERTO", null);
  expect(await rows()).toEqual([
    ["Roberto", 1, 2],
    ["Catriona", 1, 3],
    ["ROBERTO (2)", 2, 5],
  ]);
});

test("nobody posts as another, and what cannot be read is skipped or kept", async () => {
  const { server, link, ann, bob, cat } = await family();
  await cat.daily("perky");
  await cat.see();
  await server.run(
    "update mailbox_entries set data = 'x' || data where number = (select max(number) from mailbox_entries)",
  );
  const result = resultOf({ day: TODAY, rules: wordleRules(false), won: true, turns: 5 });
  const games = [result, { ...result, mood: "glad" }].map((record) => ({ record, sources: [] }));
  await bob.post(
    { type: "member", name: "Annabel", revision: 9 },
    { type: "member", name: "\x1b[2J", revision: 10 },
    { type: "group", name: "Mine" },
    { type: "history", revision: 9, results: [] },
    { type: "games", games, deleted: [], member: "owner" },
    { type: "poll" },
    null,
  );
  const group = await ann.see();
  expect(group).toMatchObject({ name: "The Okonkwos", skipped: 5, newer: 2 });
  expect(gamesIn(group)).toEqual(["Annabel (2) wordle 03-09 5"]);
  expect(problemsOf(t, group)).toEqual([
    "5 entries were altered or unreadable, and skipped.",
    "2 entries are from a newer Wordie, and kept until you update.",
  ]);
  await refused(deviceOf().joinBy(link, " \n"), "bad-option");
  expect(() => readInvitation(link.replace("#g", "#"))).toThrow(/no invitation/);
});

test("an entry that an older release kept is read after an update", async () => {
  const { ann, bob } = await family();
  await bob.daily("perky");
  await bob.see();
  const { you } = await bob.see();
  await ann.see();
  const [name, text] = [...ann.texts].find(([name]) => name !== "memberships");
  const contents = JSON.parse(text.slice(text.indexOf("\n")));
  const games = Object.values(contents.people[you.id].posts);
  contents.people[you.id].posts = {};
  const body = JSON.stringify({ ...contents, later: [{ type: "games", games, deleted: [] }] });
  ann.texts.set(name, `${hash(body)}\n${body}`);
  expect((await ann.groups.list())[0]).toMatchObject({ results: [], newer: 1 });
  expect(await ann.see()).toMatchObject({ results: [{ name: "Roberto" }], newer: 0 });
});

test("offline it reads as last seen, and what was played, removed or left is told later", async () => {
  const { id, link, ann, bob, cat, memberId } = await family();
  await ann.daily("perky");
  const catId = await memberId("Catriona");
  await bob.see();
  const dan = deviceOf();
  for (const one of [ann, bob, dan]) one.isOffline = true;
  await refused(dan.joinBy(link, "Dan"), "unreachable");
  await refused(dan.groups.make(link, "Other", "Dan"), "unreachable");
  expect(await dan.groups.list()).toEqual([]);
  await bob.daily("about perky");
  const stale = await bob.see();
  expect(gamesIn(stale)).toEqual(["Annabel wordie 03-09 1", "Roberto wordie 03-09 2"]);
  expect(problemsOf(t, stale)).toEqual([expect.stringMatching(/cannot be reached\. .* as of /)]);
  await refused(ann.groups.remove(id, catId), "unreachable");
  for (const one of [ann, bob]) one.isOffline = false;
  await bob.see();
  expect(gamesIn(await ann.see())).toEqual(gamesIn(stale));
  expect((await cat.see()).failure).toBe("removed");

  bob.isOffline = true;
  expect(await bob.groups.leave(id)).toBe(false);
  bob.isOffline = false;
  expect(await bob.see()).toBeUndefined();
  expect(gamesIn(await ann.see())).toEqual(["Annabel wordie 03-09 1"]);

  await cat.joinBy(linkOf(await ann.see()), "Cat");
  expect(namesIn(await cat.see())).toEqual(["Annabel", "Cat"]);
  expect(await ann.groups.leave(id)).toBe(true);
  expect((await cat.see()).failure).toBe("erased");
});

describeEachDatabase("a group", (fresh) => {
  test("is refilled after a restore and a wipe, and a removed member does not get back in", async () => {
    const { server, id, link, ann, bob, cat, memberId } = await family(await fresh());
    await bob.keep("candy drive", "2026-03-07");
    await bob.keep("candy eagle", "2026-03-08");
    await cat.daily("perky");
    for (const one of [bob, cat]) await one.see();
    const [restore, held] = [await server.backUp(), new Map(cat.texts)];
    await ann.groups.remove(id, await memberId("Catriona"));
    await ann.groups.setHistory(id, [
      { name: "Gran", game: "wordle", day: TODAY, won: true, turns: 4 },
    ]);
    await ann.daily("about perky");
    const [first] = (await bob.archive.extras("result")).extras.filter(
      ({ day }) => day === "2026-03-07",
    );
    await forgetResults(bob.archive, [first.id]);
    await bob.keep("candy night eagle", "2026-03-08");
    for (const one of [bob, ann, bob]) await one.see();
    const games = ["Annabel wordie 03-09 2", "Gran wordle 03-09 4", "Roberto wordle 03-08 3"];

    for (const lose of [async () => {}, restore, server.wipe]) {
      await lose();
      for (const one of [bob, ann, bob]) await one.see();
      const newPhone = deviceOf();
      await newPhone.takeFrom(ann);
      for (const one of [ann, bob, newPhone]) {
        const group = await one.see();
        expect(group).toMatchObject({ name: "The Okonkwos", failure: undefined });
        expect([namesIn(group), gamesIn(group)]).toEqual([["Annabel", "Roberto"], games]);
      }
      for (const [name, text] of held) cat.texts.set(name, text);
      const outside = await cat.see();
      expect(outside.failure).toBe("removed");
      expect(gamesIn(outside)).not.toContain(games[0]);
      await refused(cat.joinBy(link, "Catriona"), "old-invitation");
    }
  });
});
