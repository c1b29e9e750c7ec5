import { scriptedRefusal } from "@wordie/core/rules";
import {
  describeHint,
  describeRefusal,
  describeSearchFailure,
  english as t,
} from "@wordie/messages";
import { describe, expect, test } from "vitest";
import { coach, openWindow, storeInMemory } from "./platform.ts";

async function opened(options = { word: "perky" }, changes = {}) {
  const window = openWindow(storeInMemory(), changes);
  await window.open(options, { game: changes.game ?? "wordie" });
  return window;
}

const kindsIn = ({ events }) => events.map(({ kind }) => kind);

test("keys pressed before the game is dealt are played in order", async () => {
  const { controller, open, shown, store } = openWindow();
  open({ word: "perky" });
  for (const key of "cranx") controller.type(key);
  controller.erase();
  controller.type("E");
  await controller.enter();
  expect(shown().view.guesses).toEqual(["crane"]);
  expect([controller.state.draft, store.records[0].moves]).toEqual(["", [{ guess: "crane" }]]);
});

test("a screen is given no secret until the game is over", async () => {
  const { controller, play, events } = await opened();
  await play("crane");
  expect(JSON.stringify([controller.state, events])).not.toContain("perky");
  await play("!");
  expect(controller.state.game.finished.secrets).toEqual(["perky"]);
});

test("a space leaves a blank, which must be filled in", async () => {
  const { controller } = await opened();
  for (const key of "s n e") controller.type(key);
  await controller.enter();
  expect(controller.state).toMatchObject({
    draft: "s_n_e",
    refusal: { kind: "blanks" },
  });
  expect(describeRefusal(t, controller.state.refusal)).toBe("Fill in the blanks first");
});

test("after a full row is refused a letter begins another, as a pasted word always does", async () => {
  const { controller } = await opened();
  controller.type("zzzzz");
  controller.enter();
  await controller.type("c");
  expect(controller.state).toMatchObject({ draft: "c", refusal: undefined });
  await controller.type(" Crane\n");
  expect(controller.state.draft).toBe("crane");
});

test("a letter that a hint ruled out is called so, but not to programs", async () => {
  const { controller, shown, events } = await opened({ word: "ox" }, { game: "hangman" });
  await controller.type("e");
  await controller.type(shown().view.turns[0].hint);
  const { refusal } = events.at(-1);
  expect(describeRefusal(t, refusal)).toContain("ruled out by a hint");
  expect([refusal.reason, t.say(scriptedRefusal(refusal.coded))]).toEqual([
    "repeated",
    "Oops! You've already guessed that letter",
  ]);
});

describe("saving", () => {
  test("a move on a game that went on in another window is not played", async () => {
    const here = await opened();
    await here.play("crane");
    const there = openWindow(here.store);
    await there.controller.resume(here.shown().id);
    await there.play("night");
    await here.play("about");
    expect(here.events.at(-1)).toEqual({ kind: "moved-on", dropped: true });
    expect(here.shown().view.guesses).toEqual(["crane", "night"]);
    await here.play("perky");
    await there.controller.catchUp();
    expect(there.shown().view.status).toBe("won");
  });

  test("a full store is told of once, and gets every game when it has room", async () => {
    const window = await opened();
    window.store.full = true;
    await window.play("crane", "perky");
    expect(kindsIn(window)).toEqual(["opened", "unsaved", "guessed", "guessed"]);
    expect((await window.archive.catalog()).summaries).toMatchObject([{ status: "won" }]);
    window.store.full = false;
    await window.open({ word: "shake" });
    await window.play("crane", "about");
    expect(window.store.records.map(({ secrets }) => secrets[0]).sort()).toEqual([
      "perky",
      "shake",
    ]);
  });

  test("play goes on from a copy that a sync tool left beside another", async () => {
    const window = await opened();
    await window.play("crane", "night");
    const [own] = window.store.records;
    const moves = ["crane", "about", "drive"].map((guess) => ({ guess }));
    window.store.records.push({ ...own, moves, playedAt: "2026-03-10T00:00:00.000Z" });
    await window.controller.resume((await window.archive.latest("unfinished")).id);
    await window.play("perky");
    expect(window.shown().view.guesses).toEqual(["crane", "about", "drive", "perky"]);
    expect(
      (await window.archive.everything()).games.map((game) => game.moves.length).sort(),
    ).toEqual([2, 4]);
  });
});

describe("a hint", () => {
  test.each(["live", "once"])("comes in steps, each counted and saved (%s)", async (hints) => {
    const { controller, play, events, store } = await opened({ word: "might" }, { hints });
    await play("wight");
    await Promise.all([controller.hint(), controller.hint(), controller.hint(), controller.hint()]);
    expect(events.filter(({ kind }) => kind === "hinted").map(({ step }) => step)).toEqual([
      1, 2, 3, 3,
    ]);
    expect(controller.state.hint).toMatchObject({
      more: false,
    });
    expect(describeHint(t, controller.state.hint)).toMatchObject({
      0: "7 words still fit.",
      length: 3,
    });
    expect(store.records[0].moves).toHaveLength(4);
    await play("night");
    expect(controller.state.hint).toBeUndefined();
  });

  test("lets typing go on, and is counted before the guess that follows it", async () => {
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const slow = { run: (...job) => held.then(() => coach.run(...job)) };
    const { controller, store } = await opened({ word: "perky" }, { coach: slow });
    controller.hint();
    await controller.type("perky");
    expect(controller.state).toMatchObject({ draft: "perky", hint: { thinking: true, steps: 0 } });
    const entered = controller.enter();
    release();
    await entered;
    expect(store.records[0].moves).toEqual([{ coach: true }, { guess: "perky" }]);
  });

  test.each([
    [() => Promise.reject(new Error()), "did not load"],
    [
      async (_job, hear) => hear({ kind: "failure", failure: "noWebAssembly" }),
      "needs WebAssembly",
    ],
  ])(
    "that fails is not counted, names its cause, and can be asked for again",
    async (run, cause) => {
      const flaky = { run };
      const { controller, shown, events } = await opened({ word: "perky" }, { coach: flaky });
      await controller.hint();
      expect(events.at(-1).kind).toBe("hint-failed");
      expect(describeSearchFailure(t, events.at(-1).failure)).toContain(cause);
      expect(shown().view.hintsUsed).toBe(0);
      flaky.run = coach.run;
      await controller.hint();
      expect([shown().view.hintsUsed, controller.state.hint.failure]).toEqual([1, undefined]);
    },
  );
});
