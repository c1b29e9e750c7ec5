import { describe, expect, test } from "vitest";
import { coach, openWindow, storeInMemory } from "./room.ts";

async function seated(options = { word: "perky" }, changes = {}) {
  const window = openWindow(storeInMemory(), changes);
  await window.open(options, { game: changes.game ?? "wordie" });
  return window;
}

const kindsIn = ({ news }) => news.map(({ kind }) => kind);

test("keys pressed before the game is dealt are played in order", async () => {
  const { table, open, shown, store } = openWindow();
  open({ word: "perky" });
  for (const key of "cranx") table.type(key);
  table.erase();
  table.type("E");
  await table.enter();
  expect(shown().view.guesses).toEqual(["crane"]);
  expect([table.state.draft, store.records[0].moves]).toEqual(["", [{ guess: "crane" }]]);
});

test("a screen is given no secret until the game is over", async () => {
  const { table, play, news } = await seated();
  await play("crane");
  expect(JSON.stringify([table.state, news])).not.toContain("perky");
  await play("!");
  expect(table.state.shown.finished.secrets).toEqual(["perky"]);
});

test("a space leaves a blank, which must be filled in", async () => {
  const { table } = await seated();
  for (const key of "s n e") table.type(key);
  await table.enter();
  expect(table.state).toMatchObject({
    draft: "s_n_e",
    refusal: { message: "Fill in the blanks first" },
  });
});

test("after a full row is refused a letter begins another, as a pasted word always does", async () => {
  const { table } = await seated();
  table.type("zzzzz");
  table.enter();
  await table.type("c");
  expect(table.state).toMatchObject({ draft: "c", refusal: undefined });
  await table.type(" Crane\n");
  expect(table.state.draft).toBe("crane");
});

test("a letter that a hint ruled out is called so, but as released for programs", async () => {
  const { table, shown, news } = await seated({ word: "ox" }, { game: "hangman" });
  await table.type("e");
  await table.type(shown().view.turns[0].hint);
  expect(news.at(-1)).toMatchObject({
    message: expect.stringContaining("ruled out by a hint"),
    released: { reason: "repeated", message: "Oops! You've already guessed that letter" },
  });
});

describe("saving", () => {
  test("a move on a game that went on in another window is not played", async () => {
    const here = await seated();
    await here.play("crane");
    const there = openWindow(here.store);
    await there.table.resume(here.shown().id);
    await there.play("night");
    await here.play("about");
    expect(here.news.at(-1)).toEqual({ kind: "moved-on", spurned: true });
    expect(here.shown().view.guesses).toEqual(["crane", "night"]);
    await here.play("perky");
    await there.table.catchUp();
    expect(there.shown().view.status).toBe("won");
  });

  test("a full store is told of once, and gets every game when it has room", async () => {
    const window = await seated();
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
    const window = await seated();
    await window.play("crane", "night");
    const [own] = window.store.records;
    const moves = ["crane", "about", "drive"].map((guess) => ({ guess }));
    window.store.records.push({ ...own, moves, playedAt: "2026-03-10T00:00:00.000Z" });
    await window.table.resume((await window.archive.latest("unfinished")).id);
    await window.play("perky");
    expect(window.shown().view.guesses).toEqual(["crane", "about", "drive", "perky"]);
    expect(
      (await window.archive.everything()).games.map((game) => game.moves.length).sort(),
    ).toEqual([2, 4]);
  });
});

describe("a hint", () => {
  test.each(["live", "once"])("comes in steps, each counted and saved (%s)", async (hints) => {
    const { table, play, news, store } = await seated({ word: "might" }, { hints });
    await play("wight");
    await Promise.all([table.hint(), table.hint(), table.hint(), table.hint()]);
    expect(news.filter(({ kind }) => kind === "hinted").map(({ step }) => step)).toEqual([
      1, 2, 3, 3,
    ]);
    expect(table.state.hint).toMatchObject({
      lines: { 0: "7 words still fit.", length: 3 },
      more: false,
    });
    expect(store.records[0].moves).toHaveLength(4);
    await play("night");
    expect(table.state.hint).toBeUndefined();
  });

  test("lets typing go on, and is counted before the guess that follows it", async () => {
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const slow = { run: (...job) => held.then(() => coach.run(...job)) };
    const { table, store } = await seated({ word: "perky" }, { coach: slow });
    table.hint();
    await table.type("perky");
    expect(table.state).toMatchObject({ draft: "perky", hint: { thinking: true, lines: [] } });
    const entered = table.enter();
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
      const { table, shown, news } = await seated({ word: "perky" }, { coach: flaky });
      await table.hint();
      expect(news.at(-1)).toEqual({ kind: "hint-failed", message: expect.stringContaining(cause) });
      expect(shown().view.hintsUsed).toBe(0);
      flaky.run = coach.run;
      await table.hint();
      expect([shown().view.hintsUsed, table.state.hint.failure]).toEqual([1, undefined]);
    },
  );
});
