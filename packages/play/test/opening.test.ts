import { describeNote, describeNotice, english as t } from "@wordie/messages";
import { expect, test } from "vitest";
import { makeChallenge } from "../src/challenges/index.ts";
import { dailyProgress, figuresOf } from "../src/stats/index.ts";
import { dismissLeftover, importGames } from "../src/storage/index.ts";
import { openWindow } from "./platform.ts";

const TODAY = "2026-03-09";
const { code } = makeChallenge("wordie", { word: "perky" }, TODAY);
const figuresIn = async ({ archive }) =>
  figuresOf(t, (await archive.catalog()).summaries, "wordie", TODAY);

test.each([{ seed: "7" }, { challenge: code }, { daily: "2026-03-01" }])(
  "%j is found again in another window, unfinished or finished",
  async (query) => {
    const here = openWindow();
    await here.visit(query);
    await here.play("salet");
    const other = openWindow(here.store);
    await other.visit(query);
    await other.play("!");
    await here.visit(query);
    expect(here.shown().view).toMatchObject({ guesses: ["salet"], status: "lost" });
    expect(here.judge.query).toEqual(query);
  },
);

test("a replay is a choice, says that it will not count, and does not", async () => {
  const window = openWindow();
  await window.visit({ challenge: code });
  await window.play("!");
  await window.controller.replay();
  expect(window.controller.state.notes.map((note) => describeNote(t, note))).toEqual([
    expect.stringContaining("will not count"),
  ]);
  await window.play("perky");
  expect(await figuresIn(window)).toMatchObject({
    played: 1,
    won: 0,
    history: [{ counts: false }, { counts: true }],
  });
});

test("a daily begun on another device is a leftover once it is won here", async () => {
  const [phone, laptop] = [openWindow(), openWindow()];
  await phone.visit();
  await phone.play("salet");
  laptop.clock.time += 60_000;
  await laptop.visit();
  await laptop.play(laptop.dealt().secrets[0]);
  await importGames(t, laptop.archive, phone.store.records);
  const { unfinished } = await figuresIn(laptop);
  expect(unfinished).toMatchObject([{ counts: false, secrets: [] }]);
  await dismissLeftover(laptop.archive, unfinished[0].id, laptop.clock());
  expect(await figuresIn(laptop)).toMatchObject({ played: 1, won: 1, unfinished: [] });
  expect(await dailyProgress(laptop.archive, "wordie", TODAY)).toEqual({ today: "won", streak: 1 });
});

test.each([
  [{}, { hard: true, turns: 6, length: 5 }],
  [{ boards: "1" }, { hard: true, turns: 6, length: 6 }],
  [{ seed: "7" }, { hard: true, turns: 5, length: 5 }],
  [{ challenge: code }, { hard: false, turns: 5, length: 5 }],
])("an untouched game at %j takes the new options that it can", async (query, rules) => {
  const { visit, store, controller, shown } = openWindow();
  await visit(query);
  store.liked = { hard: true, turns: 6, length: 6 };
  await controller.takePreferences();
  expect(shown().rules).toMatchObject(rules);
  store.liked = {};
  await controller.takePreferences();
  expect(shown().rules).toMatchObject({ hard: false, turns: 5, length: 5 });
});

test("a game that has a move keeps its options, and says so when others are asked for", async () => {
  const { open, play, store, controller, shown } = openWindow();
  await open({ daily: true });
  await play("salet");
  store.liked = { hard: true };
  await controller.takePreferences();
  await open({ daily: true });
  expect([shown().rules.hard, describeNotice(t, controller.state.notice)]).toEqual([
    false,
    expect.stringContaining("keeps the rules"),
  ]);
});

test.each([
  ["a link's own rules stay", { seed: "7", rule: "durdle" }, {}, {}, { rule: "durdle" }],
  ["remembered options return", { seed: "7" }, { turns: 6 }, { turns: 6 }, { turns: 6 }],
  ["an option turned off meanwhile is off", { hard: "1" }, { hard: true }, {}, { hard: false }],
  ["new boards drop an old limit", {}, { turns: 6 }, { turns: 6, boards: 8 }, { turns: 13 }],
])("playing again, %s", async (_, query, before, after, rules) => {
  const { visit, play, store, controller, shown } = openWindow();
  store.liked = before;
  await visit(query);
  store.liked = after;
  await play("!");
  await controller.playAgain();
  expect(shown()).toMatchObject({ source: { kind: "random" }, rules, begun: false });
});

test("a word file that is no longer used is not dealt from again, even after a reload", async () => {
  const first = openWindow();
  const { id } = await first.archive.saveList(["zzyzx", "xylyl"]);
  first.store.liked = { words: id };
  await first.open();
  first.store.liked = {};
  await first.play("!");
  const reloaded = openWindow(first.store);
  await reloaded.visit(first.judge.query, { kept: first.snapshot() });
  expect(reloaded.shown().list).toBe(id);
  await reloaded.controller.playAgain();
  expect(reloaded.shown().list).toBe("common");
});

test("a history entry gives back its own game and row, until a new daily is due", async () => {
  const first = openWindow();
  await first.open();
  await first.controller.type("cr");
  const [kept, later] = [first.snapshot(), openWindow(first.store)];
  await later.visit({}, { kept });
  expect([later.shown().id, later.controller.state.draft]).toEqual([first.shown().id, "cr"]);
  later.clock.time += 86_400_000;
  await later.visit({}, { kept });
  expect(later.shown().source).toEqual({ kind: "daily", day: "2026-03-10" });
});

test("an address can ask for a new game like a saved one", async () => {
  const { open, play, visit, shown } = openWindow();
  await open({ seed: "7", boards: 2 });
  await play("!");
  await visit({ again: shown().id });
  expect(shown()).toMatchObject({ source: { kind: "random" }, rules: { boards: 2 } });
});

test.each([{ length: "99" }, { word: "perky" }, { resume: "no-such" }, { again: "no-such" }])(
  "the bad address %j gets its reason and today's daily",
  async (query) => {
    const { visit, controller, shown } = openWindow();
    await visit(query, { kept: { game: 1, draft: "<b>" } });
    expect([shown().source.kind, controller.state.notice.kind]).toEqual(["daily", "bad-address"]);
    expect(describeNotice(t, controller.state.notice)).toMatch(/\. Here is another game\.$/);
  },
);

test("a replay stays one through a reload and a change of options", async () => {
  const first = openWindow();
  await first.visit({ seed: "7" });
  await first.play("!");
  await first.controller.replay();
  const reloaded = openWindow(first.store);
  first.store.liked = { hard: true };
  await reloaded.visit({ seed: "7" }, { kept: first.snapshot() });
  await reloaded.play("salet");
  expect(reloaded.shown().view).toMatchObject({ guesses: ["salet"], rules: { hard: true } });
  expect(first.store.records).toHaveLength(2);
});

test("a change of options does not deal again a seed that another window has begun", async () => {
  const here = openWindow();
  const there = openWindow(here.store);
  for (const window of [here, there]) await window.visit({ seed: "7" });
  await there.play("salet");
  here.store.liked = { hard: true };
  await here.controller.takePreferences();
  expect(here.shown().id).toBe(there.shown().id);
});

test("giving up a game that is no longer on screen gives up nothing", async () => {
  const { open, controller, shown, store } = openWindow();
  await open();
  const { id } = shown();
  open();
  await controller.giveUp(id);
  expect([shown().view.status, store.records]).toEqual(["playing", []]);
});
