import { listId, readGame } from "@wordie/core";
import { hangmanSlotsOf } from "@wordie/core/rules";
import { describeEnd, describeNote, english as t } from "@wordie/messages";
import { definitionAsClue, loadCommon, loadList, loadTheme } from "@wordie/words";
import { describe, expect, test } from "vitest";
import { describeFit, findList, keepList, namedLists, readyToDeal } from "../src/lists/index.ts";
import { allRecords, exportOf, readExport } from "../src/storage/index.ts";
import { openWindow, storeInMemory } from "./platform.ts";

const NOW = new Date(2026, 2, 9);
const entriesOf = (text) =>
  text.split("|").map((entry) => {
    const [secret, clue] = entry.split("=");
    return clue ? { secret, clue } : { secret };
  });
const keep = (window, name, text) =>
  keepList(t, window.archive, { name, entries: entriesOf(text) }, NOW);

async function playing(game, text, options = {}) {
  const window = openWindow();
  const { words: id } = await keep(window, "Week 3", text);
  await window.open({ words: id, ...options }, { game });
  return { ...window, id, view: () => window.shown().view };
}

async function builtIn(options) {
  const window = openWindow(storeInMemory(), {
    shelf: { definitionAsClue, loadCommon, loadList, loadTheme },
  });
  await window.open(options, { game: "hangman" });
  return { ...window, view: () => window.shown().view };
}

async function everyDeal({ controller, view, play }, count) {
  const secrets = [];
  while (secrets.length < count) {
    await play("!");
    secrets.push(...(view().written ?? view().secrets));
    await controller.playAgain();
  }
  return secrets.sort();
}

describe("Hangman", () => {
  test("shows joiners from the start, and an accent once its plain letter is found", async () => {
    const { play, view, controller } = await playing(
      "hangman",
      "l'œuf à demi-cuit=Not quite boiled",
    );
    expect([view().shown, controller.state.notes.map((note) => describeNote(t, note))]).toEqual([
      "_'____ _ ____-____",
      ["Clue: Not quite boiled"],
    ]);
    await play("a", "o");
    expect(view().shown).toBe("_'o___ à ____-____");
    await play("É");
    expect(view().shown).toBe("_'œ__ à _e__-____");
    await play("!");
    expect(
      hangmanSlotsOf(view())
        .map(({ character }) => character)
        .join(""),
    ).toBe("l'œuf à demi-cuit");
    expect(describeEnd(t, view())).toContain("The word was l'œuf à demi-cuit.");
  });

  test("takes the whole word only as an option, and a wrong one is a miss", async () => {
    const without = await playing("hangman", "ice cream");
    await without.play("ice cream");
    expect(without.view()).toMatchObject({ status: "playing", guesses: [] });

    const { play, view, events, store } = await playing("hangman", "ice cream", { whole: true });
    await play("ice", "icebergs", "icebergs");
    expect(events.flatMap(({ refusal }) => refusal?.reason ?? [])).toEqual([
      "wrong-length",
      "repeated",
    ]);
    expect(view()).toMatchObject({ shown: "___ _____", turnsLeft: 7 });
    expect(view().available).toContain("i");
    await play("Ice Cream");
    expect(view()).toMatchObject({ status: "won", shown: "ice cream", turnsLeft: 7 });
    expect(readGame(store.records[0])).toMatchObject({ ok: true, game: { version: 2 } });
  });

  test("against the evil host, a whole word is wrong while another is left", async () => {
    const options = { whole: true, evil: true, hints: false };
    const { play, view } = await playing("hangman", "cat|dog|hen", options);
    await play("cat", "dog", "hen");
    expect(view().turns.map(({ hit }) => hit)).toEqual([false, false, true]);
  });

  test("gives a built-in word's definition once, as a hint that is not one of the coach's steps", async () => {
    const { controller, view, shown, store } = await builtIn({ seed: "1", theme: "animals" });
    await controller.clue();
    await controller.clue();
    const { clue, id } = shown();
    expect(clue).toMatch(/\w+ \w+/);
    expect(clue).not.toContain(store.records[0].secrets[0]);
    expect(view()).toMatchObject({ hintsUsed: 1, hintStep: 0 });
    await controller.resume(id);
    expect(controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      'Seed "1"',
      "Theme: Animals",
      `Clue: ${clue}`,
    ]);
  });

  test.each([
    [{ theme: "clothes" }, "clothes"],
    [{ easy: true }, "easy"],
    [{ theme: "food", easy: true }, "food-easy"],
  ])("deals %j from its own words, game after game", async (options, list) => {
    const window = await builtIn(options);
    await window.play("e");
    await window.controller.resume(window.shown().id);
    expect(await loadTheme(list)).toEqual(expect.arrayContaining(await everyDeal(window, 10)));
    expect(window.judge.query).toEqual({ ...options, ...(options.easy && { easy: "1" }) });
  });
});

describe("a word game", () => {
  const MIXED = "cat|frog|école|because|ice cream";

  test("deals each single word at its own length, and says what it leaves out", async () => {
    const window = await playing("wordie", MIXED);
    expect(describeFit(t, MIXED.split("|"), window.shown().rules)).toContain(
      '2 entries, such as "cat"',
    );
    expect(await everyDeal(window, 3)).toEqual(["because", "frog", "école"]);
  });

  test("keeps to a length that is asked for", async () => {
    const window = await playing("wordie", MIXED, { length: 5 });
    expect(await everyDeal(window, 3)).toEqual(["école", "école", "école"]);
  });

  test("gives several boards a length that has enough words", async () => {
    const window = await playing("wordie", "frog|because|another|apple", { boards: 2 });
    expect(await everyDeal(window, 4)).toEqual(["another", "another", "because", "because"]);
  });

  test("keeps a seed on bare words to five letters, as it always was", async () => {
    for (const seed of "abcdef") {
      expect((await playing("wordie", "frog|apple|because", { seed })).shown().rules.length).toBe(
        5,
      );
    }
  });

  test.each([
    [{}, []],
    [{ any: true }, ["qqqq"]],
  ])("under %j plays %j of letters that are no word", async (options, guesses) => {
    const { play, view } = await playing("wordie", "frog", options);
    await play("qqqq");
    expect(view().guesses).toEqual(guesses);
  });
});

describe("a named list", () => {
  test("is played with its clues in a later window", async () => {
    const { store, id } = await playing("wordie", "frog=It croaks");
    const later = openWindow(store);
    await later.open({ words: id }, { game: "durdle" });
    expect(later.controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      "Clue: It croaks",
    ]);
  });

  test("never takes another's place by having its name, or its words", async () => {
    const window = openWindow();
    await keep(window, "Week 10", "cat");
    await keep(window, "week 10", "dog");
    await keepList(
      t,
      window.archive,
      { name: "Week 2", entries: entriesOf("cat") },
      window.clock(),
    );
    const { lists } = await namedLists(t, window.archive);
    expect(lists.map(({ name }) => name)).toEqual(["Week 2", "Week 10", "week 10 (2)"]);
    expect(findList(lists, "WEEK 2").entries).toEqual([{ secret: "cat" }]);
  });

  test("is played even if the store refuses it", async () => {
    const window = openWindow(Object.assign(storeInMemory(), { full: true }));
    const { words: id, problem } = await keep(window, "Week 3", "frog=It croaks");
    await window.open({ words: id });
    expect([problem, window.shown().clue]).toEqual([expect.stringContaining("full"), "It croaks"]);
  });

  test("is made of a file only if that has phrases or clues", async () => {
    const { archive } = openWindow();
    const ready = (name, ...secrets) =>
      readyToDeal(t, archive, { secrets, clues: new Map() }, name, NOW);
    await ready("bare", "cat", "dog");
    await ready("phrases", "sea lion");
    await ready("again", "sea lion");
    expect((await namedLists(t, archive)).lists.map(({ name }) => name)).toEqual(["phrases"]);
  });
});

describe("an edited list", () => {
  const listsOn = async ({ archive }) => (await namedLists(t, archive)).lists;
  const seenOn = async (window) =>
    (await listsOn(window)).map(
      ({ name, entries }) => `${name}: ${entries.map(({ secret }) => secret)}`,
    );
  const exported = async ({ archive }) => exportOf(await allRecords(archive)).text;
  const bring = ({ archive }, file) => archive.keep(readExport(file).extras);
  async function edit(window, called, text, name = called) {
    const replaces = findList(await listsOn(window), called);
    return keepList(
      t,
      window.archive,
      { name, entries: entriesOf(text), replaces },
      window.clock(),
    );
  }
  async function twoDevices() {
    const [here, there] = [openWindow(), openWindow()];
    const { id } = await keep(here, "Animals", "elefant|tiger");
    await bring(there, await exported(here));
    return { here, there, id };
  }

  test("keeps its id, stays one list between devices, and the old one does not travel back", async () => {
    const { here, there, id } = await twoDevices();
    const old = await exported(there);
    await edit(here, "Animals", "elephant|tiger");
    expect(await bring(there, await exported(here))).toMatchObject({ added: 0, updated: 1 });
    await bring(here, old);
    for (const device of [here, there]) {
      expect(await seenOn(device)).toEqual(["Animals: elephant,tiger"]);
      expect(findList(await listsOn(device), id).name).toBe("Animals");
    }
  });

  test("is told apart from another edit of it, and each goes on by itself", async () => {
    const { here, there } = await twoDevices();
    await edit(here, "Animals", "elephant|tiger");
    await edit(there, "Animals", "elefant|zebra");
    await bring(here, await exported(there));
    const before = await listsOn(here);
    expect(before.map(({ name }) => name)).toEqual(["Animals", "Animals (2)"]);
    expect(before[0].id).not.toBe(before[1].id);
    await edit(here, "Animals (2)", "otter");
    expect(await listsOn(here)).toMatchObject([
      { id: before[0].id, name: "Animals", entries: before[0].entries },
      { id: before[1].id, name: "Animals (2)", entries: [{ secret: "otter" }] },
    ]);
  });

  test("leaves alone the same words under another name, kept here or on another device", async () => {
    const [here, there] = [openWindow(), openWindow()];
    for (const name of ["Animals", "Pets", "Pets"]) await keep(here, name, "cat");
    await keep(there, "Zoo", "cat");
    await edit(here, "Animals", "dog");
    await keep(here, "Animals", "cat");
    await bring(there, await exported(here));
    expect(await seenOn(there)).toEqual([
      "Animals: dog",
      "Animals (2): cat",
      "Pets: cat",
      "Zoo: cat",
    ]);
    expect(new Set((await listsOn(there)).map(({ id }) => id)).size).toBe(4);
  });

  test("that release 2 stored keeps its id", async () => {
    const window = openWindow();
    const entries = entriesOf("elefant");
    const id = listId(["elefant"]);
    await window.archive.keep([{ version: 2, id, kind: "list", name: "Animals", entries }]);
    expect((await keep(window, "Animals", "elefant")).id).toBe(id);
    const { words } = await edit(window, "Animals", "elephant");
    expect(await listsOn(window)).toMatchObject([{ id, words }]);
    expect(await window.archive.correctedWords(id)).toBe(words);
  });

  test("takes its earlier words with it when it is removed, unless another had them", async () => {
    const window = openWindow();
    const { words: shared } = await keep(window, "Animals", "elefant");
    await keep(window, "Zoo", "elefant");
    const { words: own } = await edit(window, "Animals", "elephant");
    await edit(window, "Animals", "otter");
    await edit(window, "Zoo", "camel");
    async function wordsLeftWithout(name) {
      await window.archive.forget(findList(await listsOn(window), name).record.id);
      return Promise.all([shared, own].map(window.store.loadList));
    }
    expect(await window.store.loadList(own)).toEqual(["elephant"]);
    expect(await wordsLeftWithout("Animals")).toEqual([["elefant"], undefined]);
    expect(await wordsLeftWithout("Zoo")).toEqual([undefined, undefined]);
  });

  test("still deals a seed what it dealt, with its clue", async () => {
    const window = await playing("hangman", "sea lion=It barks", { seed: "1" });
    await edit(window, "Week 3", "otter");
    const later = openWindow(window.store);
    await later.open({ words: window.id, seed: "1" }, { game: "hangman" });
    expect(later.shown()).toMatchObject({ clue: "It barks", view: { shown: "___ ____" } });
  });

  test("lets a game end on its earlier words, and the next has the corrected ones", async () => {
    const window = await playing("wordie", "elefant|zzzzzzz|qqqqqqq", { evil: true });
    await window.play("qqqqqqq");
    await edit(window, "Week 3", "camel");
    const { words } = await edit(window, "Week 3", "elephant");
    const later = openWindow(Object.assign(window.store, { preferences: () => ({ words }) }));
    await later.controller.resume(window.shown().id);
    await later.play("elefant", "zzzzzzz");
    expect(later.shown().view.status).toBe("won");
    await later.controller.playAgain();
    expect(later.shown().rules.length).toBe(8);
  });
});
