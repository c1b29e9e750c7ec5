import {
  mergeGames,
  readChallenge,
  readGame,
  setUp,
  statistics,
  summarize,
  writeChallenge,
} from "@wordie/core";
import {
  describeNote,
  describeRace,
  describeRefusal,
  scoreOf,
  english as t,
} from "@wordie/messages";
import jsQR from "jsqr";
import { describe, expect, test } from "vitest";
import { errorOf, randomFrom, TODAY } from "../../core/test/games.ts";
import {
  codesIn,
  csvOf,
  describeLongLink,
  describeUnknownWords,
  hardestWords,
  hasNext,
  makeBestOf,
  makeSet,
  passOn,
  qrCodeOf,
  rankedTableOf,
  scoreSheetFor,
  scoresOf,
  sheetsOn,
  signSheet,
} from "../src/challenges/index.ts";
import { addressOfCode, resultToShare, seedQueryOf } from "../src/game/index.ts";
import { openWindow } from "./platform.ts";

const WEEK = [
  { secret: "perky", clue: "Lively" },
  { secret: "planet", clue: "<b>Mars</b>" },
  { secret: "tree" },
];
const { code: SET } = makeSet(t, "wordie", WEEK, { title: "Week 3" }, TODAY);
const SITE = "https://example.org/wordie/hangman/";

/** Plays a code on a device of its own. Each game is its guesses with spaces between. */
async function playedThrough(code: string, ...games: string[]) {
  const player = openWindow();
  await player.open({ challenge: code });
  for (const [i, game] of games.entries()) {
    if (i > 0) await player.controller.playAgain();
    await player.play(...game.split(" "));
  }
  return player;
}

async function passedOn(game, options, guesses: string, name = "Ann") {
  const sender = openWindow();
  await sender.open(options, { game });
  await sender.play(...guesses.split(" "));
  return passOn(sender.shown().finished, { from: { name } });
}

/** Words and clues of random letters, which hardly compress. */
function anyList(count: number, clueLength: number) {
  const random = randomFrom(7);
  const letters = (length: number) =>
    Array.from({ length }, () => "abcdefghijklmnopqrstuvwxyz"[Math.floor(random() * 26)]).join("");
  return Array.from({ length: count }, () => ({ secret: letters(9), clue: letters(clueLength) }));
}

describe("a set", () => {
  test("is played in order, each word at its own length and with its own clue", async () => {
    const { controller, play, shown } = await playedThrough(SET);
    expect(controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      "Week 3: word 1 of 3",
      "Clue: Lively",
    ]);
    expect(JSON.stringify(controller.state)).not.toMatch(RegExp(`perky|planet|${SET}`));
    await play("perky");
    await controller.playAgain();
    expect(controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      "Week 3: word 2 of 3",
      "Clue: <b>Mars</b>",
    ]);
    expect(shown().rules.length).toBe(6);
  });

  test("goes on from its link, or from a saved game alone", async () => {
    const { store } = await playedThrough(SET, "perky", "garden");
    const byLink = openWindow(store);
    await byLink.open({ challenge: SITE + addressOfCode(SET) }, { afresh: true });
    expect(byLink.shown().view.guesses).toEqual(["garden"]);
    const byId = openWindow(store);
    await byId.controller.resume(store.records[1].id);
    await byId.play("planet");
    await byId.controller.playAgain();
    expect(byId.controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      "Week 3: word 3 of 3",
    ]);
    for (const record of store.records)
      expect(readGame(record)).toEqual({ ok: true, game: record });
  });

  test("counts each word once, though it is replayed or comes again from a friend", async () => {
    const player = await playedThrough(SET, "perky", "!", "tree");
    await player.controller.replay();
    await player.play("!");
    await player.controller.playAgain();
    expect(player.controller.state.notes.map((note) => describeNote(t, note))).toContainEqual(
      expect.stringContaining("will not count"),
    );
    await player.play("planet");
    const friend = await playedThrough(SET, "crane perky", "planet", "tree");
    await player.open({ challenge: (await scoreSheetFor(t, SET, friend))("Bo").race.value });
    expect(describeRace(t, player.controller.state.race)).toBe(
      "The race is a draw: you 1/5, Bo 1/5.",
    );
    const all = statistics(player.store.records.map(summarize), "wordie", TODAY);
    expect(all).toMatchObject({ played: 3, won: 2 });
  });

  test("names what its game cannot have, and refuses more than fifty words", () => {
    const entries = [...WEEK, { secret: "ice cream" }, { secret: "ox" }];
    expect(makeSet(t, "wordie", entries, {}, TODAY)).toMatchObject({
      count: 3,
      leftOut: 'Left out "ice cream" and "ox": Wordie needs single words of 4 to 11 letters.',
    });
    expect(readChallenge(makeSet(t, "hangman", entries, {}, TODAY).code).more[2]).toEqual({
      secrets: ["icecream"],
      written: ["ice cream"],
    });
    expect(() => makeSet(t, "wordie", anyList(51, 0), {}, TODAY)).toThrow("at most 50 words");
    expect(() => makeSet(t, "wordie", [{ secret: "ox" }], {}, TODAY)).toThrow(
      "Nothing in this list",
    );
    expect(() => makeSet(t, "wordie", WEEK, { title: "x".repeat(81) }, TODAY)).toThrow(
      "at most 80",
    );
  });

  test("holds fifty words with the longest clues, all in the fragment", () => {
    const { code } = makeSet(t, "hangman", anyList(50, 140), { title: "x".repeat(80) }, TODAY);
    expect(addressOfCode(code)).toBe(`#challenge=${code}`);
    expect(readChallenge(SITE + addressOfCode(code)).more).toHaveLength(49);
  });

  test("says so wherever its link is cut short", () => {
    for (let end = 1; end < SET.length; end++) {
      const cut = SITE + addressOfCode(SET.slice(0, end));
      expect(errorOf(() => readChallenge(cut)).message).toContain("cut short");
    }
  });
});

const setCode = (words: string, title = "Week 3", options = {}) =>
  makeSet(
    t,
    "wordie",
    words.split(" ").map((secret) => ({ secret })),
    { title, ...options },
    TODAY,
  ).code;

const sheetText = async (code: string, room, player?) =>
  (await scoreSheetFor(t, code, room, { player }))().text.split("\n").slice(2).join(" ");

describe("a corrected set", () => {
  const TYPO = setCode("elefant perky planet tree");
  const MENDED = setCode("elephant perky planet tree");

  test("keeps the results of unchanged words, and the word that was under way", async () => {
    const { store } = await playedThrough(TYPO, "!", "crane perky", "garden");
    const pupil = openWindow(store);
    await pupil.open({ challenge: MENDED }, { afresh: true });
    await pupil.play("elephant");
    await pupil.controller.playAgain();
    expect(pupil.controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      "Week 3: word 3 of 4",
    ]);
    await pupil.play("planet");
    await pupil.controller.playAgain();
    await pupil.play("tree");
    expect(await sheetText(MENDED, pupil)).toBe("1. 1/5 2. 2/5 3. 2/5 4. 1/5");

    await pupil.controller.replay();
    for (const word of ["elephant", "perky", "planet", "tree"]) {
      expect(pupil.controller.state.notes.map((note) => describeNote(t, note))).toContainEqual(
        expect.stringContaining("will not count"),
      );
      await pupil.play(word);
      await pupil.controller.playAgain();
    }
    expect(await sheetText(MENDED, pupil)).toBe("1. 1/5 2. 2/5 3. 2/5 4. 1/5");
    expect(statistics(store.records.map(summarize), "wordie", TODAY).played).toBe(5);
  });

  test.each([
    ["a word under way", "perky planet tere", ["perky", "garden"], ["planet"]],
    ["the mistyped word", "perky planet tere", ["perky", "planet", "game"], []],
    ["the mistyped word, given up", "perky planet tere", ["perky", "planet", "!"], []],
  ])("is what goes on from %s, once its link has been opened", async (_, words, before, after) => {
    const first = await playedThrough(setCode(words), ...before);
    const mended = setCode("perky planet tree");
    await openWindow(first.store).open({ challenge: mended });
    const pupil = openWindow(first.store);
    await pupil.controller.resume(first.shown().id);
    for (const word of after) {
      expect(JSON.stringify(pupil.controller.state)).not.toContain(mended);
      await pupil.play(word);
      await pupil.controller.playAgain();
    }
    await pupil.play("tree");
    expect(await sheetText(mended, pupil)).toMatch(/^1. 1.5 2. \d.5 3. 1.5$/);
    for (const record of first.store.records)
      expect(readGame(record)).toEqual({ ok: true, game: record });
  });

  test("numbers its games anew when a word is added or dropped", async () => {
    const pupil = await playedThrough(setCode("perky planet"), "perky", "garden");
    await pupil.open({ challenge: setCode("planet perky tree") });
    expect(pupil.controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      "Week 3: word 1 of 3",
    ]);
    await pupil.play("planet");
    expect(hasNext(pupil.shown().finished)).toBe(true);
    await pupil.open({ challenge: setCode("perky") });
    expect(pupil.shown().finished.source.set).toMatchObject({ number: 1, of: 1 });
  });

  test.each([
    ["another title", setCode("perky planet tree", "Week 4")],
    ["other rules", setCode("perky planet tree", "Week 3", { turns: 6 })],
    ["mostly other words", setCode("perky crane shake")],
  ])("is not a set with %s", async (_, code) => {
    const pupil = await playedThrough(SET, "perky");
    await pupil.open({ challenge: code });
    expect(pupil.controller.state).toMatchObject({
      notes: [{ kind: "set", number: 1 }],
      game: { begun: false },
    });
  });

  test("has one table for the sheets from before and after", async () => {
    const sheetOf = async (code: string, first: string) => {
      const pupil = await playedThrough(code, first, "perky", "planet", "!");
      return (await scoreSheetFor(t, code, pupil))().sheet.value;
    };
    const sheets = [await sheetOf(MENDED, "elephant"), await sheetOf(TYPO, "!")];
    const { tables } = await scoresOf(t, sheets, openWindow());
    expect(tables.map(({ words }) => words.join())).toEqual(["elephant,perky,planet,tree,elefant"]);
    expect(tables[0].players.map(({ scores }) => scores.map((one) => one?.score))).toEqual([
      ["1/5", "1/5", "1/5", "X/5", undefined],
      [undefined, "1/5", "1/5", "X/5", "X/5"],
    ]);
  });
});

describe("a set on a shared device", () => {
  test("gives someone else a sheet of their own, which goes on from its link", async () => {
    const first = await playedThrough(SET, "perky", "planet", "tree");
    await first.open({ challenge: SET }, { player: { number: "new" } });
    expect(first.controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      "Week 3: word 1 of 3",
      "Clue: Lively",
    ]);
    await first.play("crane", "perky");
    const later = openWindow(first.store, { clock: first.clock });
    await later.open({ challenge: SET });
    await later.play("!");
    await later.controller.playAgain();
    await later.play("game", "tree");
    expect(await sheetText(SET, later)).toBe("1. 2/5 2. X/5 3. 2/5");
    expect(await sheetText(SET, later, { number: 1 })).toBe("1. 1/5 2. 1/5 3. 1/5");
    for (const record of first.store.records)
      expect(readGame(record)).toEqual({ ok: true, game: record });
  });

  test("keeps the name of a player who took over a word under way", async () => {
    const { store, open, play, controller } = await playedThrough(SET, "crane perky", "garden");
    await open({ challenge: SET }, { player: { name: "Ann" } });
    await play("planet");
    await controller.playAgain();
    await play("tree");
    await open({ challenge: SET }, { player: { name: "Bo" } });
    await play("!");
    expect(await sheetText(SET, openWindow(store), { name: "Ann" })).toBe("1. 2/5 2. 2/5 3. 1/5");
  });

  test("finds a sheet that was signed afterwards, whose games are still the same games", async () => {
    const ann = await playedThrough(SET, "crane perky", "planet", "tree");
    const unsigned = [...ann.store.records];
    await signSheet(SET, { number: 1, name: "Ann" }, ann);
    expect(mergeGames(unsigned, ann.store.records)).toEqual(mergeGames(ann.store.records));
    await ann.open({ challenge: SET }, { player: { number: "new" } });
    await ann.play("!");
    const later = openWindow(ann.store);
    expect(await sheetsOn(SET, later)).toMatchObject([{ name: "Ann" }, { name: undefined }]);
    await later.open({ challenge: SET }, { player: { number: "new", name: "ann" } });
    expect(later.shown().id).toBe(unsigned.at(-1).id);
  });

  test("knows a player by the name that they gave", async () => {
    const { open, play, controller } = openWindow();
    const placeOf = async (name: string) => {
      await open({ challenge: SET }, { player: { name } });
      return controller.state.game.source.set.number;
    };
    await placeOf("Ann");
    await play("perky");
    expect(await placeOf("Bo")).toBe(1);
    await play("crane");
    expect(await placeOf("ann")).toBe(2);
  });
});

test("a set's own words are guesses, and its maker is told when most are unknown", async () => {
  const code = setCode("perro leche crane");
  const { controller, shown, shelf } = await playedThrough(code, "leche queso");
  expect(shown().view.guesses).toEqual(["leche"]);
  expect(describeRefusal(t, controller.state.refusal)).toContain("QUESO");
  expect(await describeUnknownWords(t, code, shelf)).toContain("(2 of 3)");
  const hangman = makeSet(t, "hangman", [{ secret: "perro" }], {}, TODAY).code;
  for (const quiet of [setCode("perro crane"), setCode("perro", "A", { any: true }), hangman])
    expect(await describeUnknownWords(t, quiet, shelf)).toBeUndefined();
});

describe("a best of five from the player's list", () => {
  async function withList(words: string) {
    const player = openWindow();
    player.store.liked = { words: (await player.archive.saveList(words.split(" "))).id };
    const deal = (options = {}) => makeBestOf(t, 5, { game: "wordie", options }, player);
    return { ...player, deal };
  }

  test.each([{}, { seed: "7" }])(
    "is five different games, every time, with %o",
    async (options) => {
      const words = "banana crane elephant planet tree";
      const player = await withList(words);
      for (let round = 0; round < 6; round++) {
        const { secrets, more } = readChallenge(await player.deal(options));
        expect([...secrets, ...more.flatMap((one) => one.secrets)].sort().join(" ")).toBe(words);
        await player.open();
        await player.play("!");
      }
    },
  );

  test("is no correction of an earlier one with the same words", async () => {
    const player = await withList("banana crane elephant planet tree");
    await player.open({ challenge: await player.deal() });
    await player.play("!");
    const next = await player.deal();
    expect(await sheetText(next, player)).not.toContain("X/5");
    expect((await scoresOf(t, [next], player)).tables[0].players).toEqual([]);
  });

  test("is refused if the list is too short", async () => {
    await expect((await withList("crane tree")).deal()).rejects.toThrow("only 2 of 5 different");
  });
});

test("a link that a chat would refuse is warned of, with the way out", () => {
  expect(describeLongLink(t, "2".repeat(2000))).toBeUndefined();
  expect(describeLongLink(t, "2a".repeat(1001))).toMatch(/2002 characters.*Send its QR code/);
  expect(describeLongLink(t, "2a".repeat(3000))).toContain("too long for a QR code too");
});

describe("a QR code", () => {
  function scanned(modules: boolean[][]) {
    const side = modules.length * 3;
    const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, (_, i) => {
      const [x, y] = [Math.floor(i / 4) % side, Math.floor(i / 4 / side)];
      return i % 4 < 3 && modules[Math.floor(y / 3)][Math.floor(x / 3)] ? 0 : 255;
    });
    return jsQR(pixels, side, side).data;
  }

  // jsQR cannot read version 23, whose alignment patterns it misplaces. None of these is of it.
  test.each([1, 20, 50])("of %i words with clues is read back by another library", (count) => {
    const { code } = makeSet(t, "hangman", anyList(count, 40), { title: "Été 🌞" }, TODAY);
    const link = scanned(qrCodeOf(t, SITE + addressOfCode(code)).value.modules);
    expect(link).toBe(`${SITE}#challenge=${code.toUpperCase()}`);
    expect(readChallenge(link)).toEqual(readChallenge(code));
  });

  test("is refused with a reason when the link is too long", () => {
    const { code } = makeSet(t, "hangman", anyList(50, 140), {}, TODAY);
    expect(qrCodeOf(t, SITE + addressOfCode(code)).problem).toContain("too long for a QR code");
  });
});

describe("a score sheet", () => {
  test("joins a ranked table, where an unfinished one gives way to its pupil's later one", async () => {
    const sheetOf = async (name: string | undefined, ...games: string[]) =>
      (await scoreSheetFor(t, SET, await playedThrough(SET, ...games)))(name).sheet.value;
    const early = await sheetOf("ann", "crane perky");
    const sheets = [
      await sheetOf("Bo", "perky", "!"),
      await sheetOf("Ann", "crane perky", "planet"),
      await sheetOf("=Cy", "perky", "garden !"),
      await sheetOf("Ann", "crane !"),
    ];
    for (const codes of [
      [early, ...sheets],
      [...sheets, early],
    ]) {
      const table = rankedTableOf((await scoresOf(t, codes, openWindow())).tables[0]);
      expect(csvOf(t, table).split("\r\n")).toEqual([
        "\ufeffRank,Name,Won,Guesses,perky,planet,3",
        "1,Ann,2,3,2,1,",
        "2,Bo,1,1,1,X,",
        "2,'=Cy,1,1,1,X,",
        "4,Ann,0,0,X,,",
        "",
      ]);
      expect(hardestWords(table).map(({ word }) => word)).toEqual(["planet", "perky"]);
    }
  });

  test("gives no word away as text, and opens whole on another device", async () => {
    const ann = openWindow();
    await ann.open({ challenge: SET });
    await ann.controller.hint();
    for (const guesses of [["crane", "perky"], ["garden", "!"], ["tree"]]) {
      await ann.play(...guesses);
      await ann.controller.playAgain();
    }
    const { text, sheet } = (await scoreSheetFor(t, SET, ann))(" Ann\x1b ");
    expect(text).toBe("Week 3\nAnn: 2 of 3 found, with 1 hint.\n1. 2/5 (1 hint)\n2. X/5\n3. 1/5");
    const bo = await playedThrough(SET, "perky", "planet", "tree");
    const other = (await scoreSheetFor(t, SET, bo))().sheet.value;
    const inbox = `${text}\n${SITE}#sheet=${sheet.value}.\n+447700900123 "${other}" ${other.slice(0, -4)}`;

    const teacher = openWindow();
    const { tables, problems } = await scoresOf(t, codesIn(inbox), teacher);
    expect(problems).toEqual([expect.stringContaining("cut short")]);
    expect(tables).toMatchObject([
      {
        title: "Week 3",
        words: ["perky", "planet", "tree"],
        spoils: true,
        players: [
          { name: "Ann", won: 2, hints: 1, scores: [{}, { won: false, guesses: ["garden"] }, {}] },
          { name: "Player 2", won: 3 },
        ],
      },
    ]);
    expect(teacher.store.records).toEqual([]);
    await expect(teacher.open({ challenge: other })).rejects.toThrow("a score sheet, not a game");
  });

  test("settles a best of five, which can be answered with another", async () => {
    const ann = openWindow();
    const code = await makeBestOf(t, 5, { game: "wordie", options: {} }, ann);
    const { secrets, more } = readChallenge(code);
    const words = [...secrets, ...more.flatMap((round) => round.secrets)];
    expect(new Set(words).size).toBe(5);
    const first = await playedThrough(code, words[0], words[1], "!", "!", "!");
    const sent = (await scoreSheetFor(t, code, first))("Ann").race.value;
    const bo = await playedThrough(sent, words[0], `salet ${words[1]}`, words[2], words[3], "!");
    expect((await scoresOf(t, [sent], bo)).tables[0].verdict).toBe("You lead, 2 to 1.");
    await bo.controller.playAgain();
    expect(bo.controller.state).toMatchObject({
      notes: [{ kind: "set", title: "Best of 5", number: 1, of: 5 }],
      race: undefined,
    });
  });
});

describe("a race", () => {
  test("shows the sender's colours a row at a time, and their letters only at the end", async () => {
    const code = await passedOn("wordie", { word: "perky" }, "crane shake perky");
    const { controller, play, store } = await playedThrough(code);
    expect(controller.state.race.turns).toEqual([]);
    await play("apple");
    expect(controller.state.race.turns).toEqual([{ marks: ["BYBBY"] }]);
    expect(JSON.stringify(controller.state)).not.toMatch(/crane|shake|perky/);

    const later = openWindow(store);
    await later.controller.resume(store.records[0].id);
    await later.play("perky");
    const { race, game } = later.controller.state;
    expect(race.turns.map(({ guess }) => guess)).toEqual(["crane", "shake", "perky"]);
    expect(describeRace(t, race)).toBe("You win the race: you 2/5, Ann 3/5.");
    expect(resultToShare(t, game.finished, { race }).grid).toMatch(/\n\nBeat Ann \(3\/5\)$/);
    await later.controller.replay();
    expect(later.controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      expect.stringContaining("will not count"),
    ]);
  });

  test("is answered with a rematch under the same rules, which outlasts a reload", async () => {
    const code = await passedOn("wordie", { word: "perky", turns: 3 }, "perky");
    const { controller, judge, snapshot, store } = await playedThrough(code, "crane !");
    expect(controller.state.race.finish.result).toBe("lost");
    await controller.playAgain();
    const reloaded = openWindow(store);
    await reloaded.visit(judge.query, { kept: snapshot() });
    expect(reloaded.controller.state).toMatchObject({
      rematch: { name: "Ann" },
      race: undefined,
      game: { source: { kind: "random" }, rules: { turns: 3 } },
    });
  });

  test("tells its first sender, in the rematch's link, who won", async () => {
    const code = await passedOn("wordie", { word: "perky" }, "crane shake perky");
    const { controller, judge, snapshot, store } = await playedThrough(code, "crane perky");
    await controller.playAgain();
    const bo = openWindow(store);
    await bo.visit(judge.query, { kept: snapshot() });
    await bo.play("!");
    const { last } = bo.controller.state.rematch;
    const ann = await playedThrough(
      passOn(bo.shown().finished, { from: { name: "Bo" }, last }),
      "!",
    );
    const later = openWindow(ann.store);
    await later.controller.resume(ann.store.records[0].id);
    expect(later.controller.state.notes.map((note) => describeNote(t, note))).toEqual([
      "Bo won the last race: you 3/5, Bo 2/5.",
    ]);
  });

  test("over a set tells the points in its rematch", async () => {
    const ann = await playedThrough(SET, "perky", "planet", "!");
    const bo = await playedThrough(
      (await scoreSheetFor(t, SET, ann))("Ann").race.value,
      "!",
      "!",
      "tree",
    );
    for (let i = 0; i < 3; i++) await bo.controller.playAgain().then(() => bo.play("!"));
    const { code, rematch } = bo.controller.state;
    await ann.open({ challenge: (await scoreSheetFor(t, code, bo, rematch))("Bo").race.value });
    expect(ann.controller.state.notes.map((note) => describeNote(t, note))).toContain(
      "You won the last race: you 2, Bo 1.",
    );
  });

  test.each([{ daily: true }, { seed: "7" }])(
    "on %o compares the game that was played",
    async (options) => {
      const bo = openWindow();
      await bo.open({ ...options, turns: 2 });
      await bo.play("salet", bo.dealt().secrets[0]);
      const { id, secrets } = bo.shown().finished;
      const code = await passedOn("wordie", options, `salet threw ${secrets[0]}`);
      await bo.open({ challenge: code }, { afresh: true });
      expect(bo.shown().id).toBe(id);
      expect(describeRace(t, bo.controller.state.race)).toBe("You win the race: you 2/2, Ann 3/5.");
      await bo.controller.playAgain();
      expect(bo.controller.state.rematch).toMatchObject({ name: "Ann", last: { result: "won" } });

      await bo.open({ challenge: await passedOn("wordie", { word: secrets[0] }, "!") });
      expect(bo.shown().begun).toBe(false);
    },
  );

  test("on the player's own link, or a friend's answer to it, is not dealt again", async () => {
    const ann = openWindow();
    await ann.open({ word: "perky" });
    await ann.play("crane", "perky");
    const code = passOn(ann.shown().finished, { from: { name: "Ann" } });
    await ann.open({ challenge: code });
    expect(ann.controller.state.race.finish.result).toBe("drawn");
    const bo = await playedThrough(code, "perky");
    await ann.open({ challenge: passOn(bo.shown().finished, { from: { name: "Bo" } }) });
    expect(describeRace(t, ann.controller.state.race)).toBe("Bo wins the race: you 2/5, Bo 1/5.");
    expect(ann.store.records).toHaveLength(1);
  });

  test("in Hangman is won by fewer misses", async () => {
    const code = await passedOn("hangman", { word: "tree", hints: false }, "z t r e", "");
    const { controller, play } = await playedThrough(code, "t r");
    expect(controller.state.race.turns).toEqual([{ marks: ["B"] }, { marks: ["G"] }]);
    await play("e");
    expect(describeRace(t, controller.state.race)).toBe(
      "You win the race: you 0/8 misses, Friend 1/8 misses.",
    );
  });

  test("follows a made-up result only as far as the rules allow", async () => {
    const { rules } = setUp("wordie", { turns: 2 }, TODAY);
    for (const guesses of [
      ["ox", "perky"],
      ["crane", "shake", "perky"],
    ]) {
      const code = writeChallenge({ rules, secrets: ["perky"], sender: { guesses: [guesses] } });
      const { controller } = await playedThrough(code, "crane perky");
      const { result, rivalView } = controller.state.race.finish;
      expect([result, scoreOf(t, rivalView)]).toEqual(["won", "X/2"]);
    }
  });

  test.each([
    ["wordie", { daily: true }],
    ["wordie", { boards: 2 }],
    ["wordie", { evil: true }],
    ["durdle", { seed: "7", hard: true }],
    ["hangman", {}],
  ])("against the coach works in %s with %o, and in the next game", async (game, options) => {
    const { controller, open, play } = openWindow();
    await controller.raceCoach(true);
    await open(options, { game });
    await controller.rivalReady();
    expect(controller.state.race).toMatchObject({ isCoach: true, turns: [] });
    await play("!");
    expect(controller.state.race.finish.result).toBe("lost");
    expect(controller.state.game.view.hintsUsed).toBe(0);
    await controller.playAgain();
    expect(controller.state.race.isCoach).toBe(true);
    await controller.raceCoach(false);
    expect(controller.state.race).toBeUndefined();
  });

  test("against a coach that fails says so, and the game goes on", async () => {
    const coach = { run: () => Promise.reject(new Error("no thread")) };
    const { controller, open, play } = openWindow(undefined, { coach });
    await open({ word: "perky" });
    await controller.raceCoach(true);
    await controller.rivalReady();
    await play("perky");
    expect(controller.state.game.view.status).toBe("won");
    expect(describeRace(t, controller.state.race)).toContain("The coach did not load");
  });
});

test.each(["wordie", "hangman"])(
  "the link in a shared seed of %s deals that game",
  async (game) => {
    const sender = openWindow();
    await sender.open({ seed: "a b&c" }, { game });
    await sender.play("!");
    const { finished } = sender.shown();
    expect(resultToShare(t, finished, { link: () => SITE }).words.endsWith(`\n\n${SITE}`)).toBe(
      true,
    );
    const friend = openWindow();
    await friend.visit(seedQueryOf(finished), { game });
    expect(friend.dealt().secrets).toEqual(finished.secrets);
  },
);
