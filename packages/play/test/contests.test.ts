import {
  readChallenge,
  readGame,
  setUp,
  statistics,
  summarize,
  writeChallenge,
} from "@wordie/core";
import jsQR from "jsqr";
import { describe, expect, test } from "vitest";
import { errorOf, randomFrom, TODAY } from "../../core/test/table.ts";
import {
  codesIn,
  makeBestOf,
  makeSet,
  qrCodeOf,
  resultToShare,
  scoreSheetFor,
  scoresOf,
  seedQueryOf,
} from "../src/contests/index.ts";
import { addressOfCode, passOn } from "../src/index.ts";
import { openWindow } from "./room.ts";

const WEEK = [
  { secret: "perky", clue: "Lively" },
  { secret: "planet", clue: "<b>Mars</b>" },
  { secret: "tree" },
];
const { code: SET } = makeSet("wordie", WEEK, { title: "Week 3" }, TODAY);
const SITE = "https://example.org/wordie/hangman/";

/** Plays a code on a device of its own. Each game is its guesses with spaces between. */
async function playedThrough(code: string, ...games: string[]) {
  const player = openWindow();
  await player.open({ challenge: code });
  for (const [i, game] of games.entries()) {
    if (i > 0) await player.table.playAgain();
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
    const { table, play, shown } = await playedThrough(SET);
    expect(table.state.notes).toEqual(["Week 3: word 1 of 3", "Clue: Lively"]);
    expect(JSON.stringify(table.state)).not.toMatch(RegExp(`perky|planet|${SET}`));
    await play("perky");
    await table.playAgain();
    expect(table.state.notes).toEqual(["Week 3: word 2 of 3", "Clue: <b>Mars</b>"]);
    expect(shown().rules.length).toBe(6);
  });

  test("goes on from its link, or from a saved game alone", async () => {
    const { store } = await playedThrough(SET, "perky", "garden");
    const byLink = openWindow(store);
    await byLink.open({ challenge: SITE + addressOfCode(SET) }, { afresh: true });
    expect(byLink.shown().view.guesses).toEqual(["garden"]);
    const byId = openWindow(store);
    await byId.table.resume(store.records[1].id);
    await byId.play("planet");
    await byId.table.playAgain();
    expect(byId.table.state.notes).toEqual(["Week 3: word 3 of 3"]);
    for (const record of store.records)
      expect(readGame(record)).toEqual({ ok: true, game: record });
  });

  test("counts each word once, though it is replayed or comes again from a friend", async () => {
    const player = await playedThrough(SET, "perky", "!", "tree");
    await player.table.replay();
    await player.play("!");
    await player.table.playAgain();
    expect(player.table.state.notes).toContainEqual(expect.stringContaining("will not count"));
    await player.play("planet");
    const friend = await playedThrough(SET, "crane perky", "planet", "tree");
    await player.open({ challenge: (await scoreSheetFor(SET, friend))("Bo").race.value });
    expect(player.table.state.race.line).toBe("The race is a draw: you 1/5, Bo 1/5.");
    const all = statistics(player.store.records.map(summarize), "wordie", TODAY);
    expect(all).toMatchObject({ played: 3, won: 2 });
  });

  test("names what its game cannot have, and refuses more than fifty words", () => {
    const entries = [...WEEK, { secret: "ice cream" }, { secret: "ox" }];
    expect(makeSet("wordie", entries, {}, TODAY)).toMatchObject({
      count: 3,
      leftOut: 'Left out "ice cream" and "ox": Wordie needs single words of 4 to 11 letters.',
    });
    expect(readChallenge(makeSet("hangman", entries, {}, TODAY).code).more[2]).toEqual({
      secrets: ["icecream"],
      written: ["ice cream"],
    });
    expect(() => makeSet("wordie", anyList(51, 0), {}, TODAY)).toThrow("at most 50 words");
    expect(() => makeSet("wordie", [{ secret: "ox" }], {}, TODAY)).toThrow("Nothing in this list");
    expect(() => makeSet("wordie", WEEK, { title: "x".repeat(81) }, TODAY)).toThrow("at most 80");
  });

  test("holds fifty words with the longest clues, all in the fragment", () => {
    const { code } = makeSet("hangman", anyList(50, 140), { title: "x".repeat(80) }, TODAY);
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
    const { code } = makeSet("hangman", anyList(count, 40), { title: "Été 🌞" }, TODAY);
    const link = scanned(qrCodeOf(SITE + addressOfCode(code)).value.modules);
    expect(link).toBe(`${SITE}#challenge=${code.toUpperCase()}`);
    expect(readChallenge(link)).toEqual(readChallenge(code));
  });

  test("is refused with a reason when the link is too long", () => {
    const { code } = makeSet("hangman", anyList(50, 140), {}, TODAY);
    expect(qrCodeOf(SITE + addressOfCode(code)).problem).toContain("too long for a QR code");
  });
});

describe("a score sheet", () => {
  test("gives no word away as text, and opens whole on another device", async () => {
    const ann = openWindow();
    await ann.open({ challenge: SET });
    await ann.table.hint();
    for (const guesses of [["crane", "perky"], ["garden", "!"], ["tree"]]) {
      await ann.play(...guesses);
      await ann.table.playAgain();
    }
    const { text, sheet } = (await scoreSheetFor(SET, ann))(" Ann\x1b ");
    expect(text).toBe("Week 3\nAnn: 2 of 3 found, with 1 hint.\n1. 2/5 (1 hint)\n2. X/5\n3. 1/5");
    const bo = await playedThrough(SET, "perky", "planet", "tree");
    const other = (await scoreSheetFor(SET, bo))().sheet.value;
    const inbox = `${text}\n${SITE}#sheet=${sheet.value}.\n+447700900123 "${other}" ${other.slice(0, -4)}`;

    const teacher = openWindow();
    const { tables, problems } = await scoresOf(codesIn(inbox), teacher);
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
    const code = await makeBestOf(5, { game: "wordie", options: {} }, ann);
    const { secrets, more } = readChallenge(code);
    const words = [...secrets, ...more.flatMap((round) => round.secrets)];
    expect(new Set(words).size).toBe(5);
    const first = await playedThrough(code, words[0], words[1], "!", "!", "!");
    const sent = (await scoreSheetFor(code, first))("Ann").race.value;
    const bo = await playedThrough(sent, words[0], `salet ${words[1]}`, words[2], words[3], "!");
    expect((await scoresOf([sent], bo)).tables[0].verdict).toBe("You lead, 2 to 1.");
    await bo.table.playAgain();
    expect(bo.table.state).toMatchObject({ notes: ["Best of 5: word 1 of 5"], race: undefined });
  });
});

describe("a race", () => {
  test("shows the sender's colours a row at a time, and their letters only at the end", async () => {
    const code = await passedOn("wordie", { word: "perky" }, "crane shake perky");
    const { table, play, store } = await playedThrough(code);
    expect(table.state.race.strides).toEqual([]);
    await play("apple");
    expect(table.state.race.strides).toEqual([{ marks: ["BYBBY"] }]);
    expect(JSON.stringify(table.state)).not.toMatch(/crane|shake|perky/);

    const later = openWindow(store);
    await later.table.resume(store.records[0].id);
    await later.play("perky");
    const { race, shown } = later.table.state;
    expect(race.strides.map(({ guess }) => guess)).toEqual(["crane", "shake", "perky"]);
    expect(race.line).toBe("You win the race: you 2/5, Ann 3/5.");
    expect(resultToShare(shown.finished, { race }).grid).toMatch(/\n\nBeat Ann \(3\/5\)$/);
    await later.table.replay();
    expect(later.table.state.notes).toEqual([expect.stringContaining("will not count")]);
  });

  test("is answered with a rematch under the same rules, which outlasts a reload", async () => {
    const code = await passedOn("wordie", { word: "perky", turns: 3 }, "perky");
    const { table, store } = await playedThrough(code, "crane !");
    expect(table.state.race.finish.result).toBe("lost");
    await table.playAgain();
    const reloaded = openWindow(store);
    await reloaded.visit(table.query, { kept: structuredClone(table.sitting) });
    expect(reloaded.table.state).toMatchObject({
      rematch: { name: "Ann" },
      race: undefined,
      shown: { source: { kind: "random" }, rules: { turns: 3 } },
    });
  });

  test("in Hangman is won by fewer misses", async () => {
    const code = await passedOn("hangman", { word: "tree", hints: false }, "z t r e", "");
    const { table, play } = await playedThrough(code, "t r");
    expect(table.state.race.strides).toEqual([{ marks: ["B"] }, { marks: ["G"] }]);
    await play("e");
    expect(table.state.race.line).toBe("You win the race: you 0/8 misses, Friend 1/8 misses.");
  });

  test("follows a made-up result only as far as the rules allow", async () => {
    const { rules } = setUp("wordie", { turns: 2 }, TODAY);
    for (const guesses of [
      ["ox", "perky"],
      ["crane", "shake", "perky"],
    ]) {
      const code = writeChallenge({ rules, secrets: ["perky"], sender: { guesses: [guesses] } });
      const { table } = await playedThrough(code, "crane perky");
      expect(table.state.race.finish).toMatchObject({ result: "won", score: "X/2" });
    }
  });

  test.each([
    ["wordie", { daily: true }],
    ["wordie", { boards: 2 }],
    ["wordie", { evil: true }],
    ["durdle", { seed: "7", hard: true }],
    ["hangman", {}],
  ])("against the coach works in %s with %o, and in the next game", async (game, options) => {
    const { table, open, play } = openWindow();
    await table.raceCoach(true);
    await open(options, { game });
    await table.rivalReady();
    expect(table.state.race).toMatchObject({ name: "Coach", strides: [] });
    await play("!");
    expect(table.state.race.finish.result).toBe("lost");
    expect(table.state.shown.view.hintsUsed).toBe(0);
    await table.playAgain();
    expect(table.state.race.isCoach).toBe(true);
    await table.raceCoach(false);
    expect(table.state.race).toBeUndefined();
  });

  test("against a coach that fails says so, and the game goes on", async () => {
    const coach = { run: () => Promise.reject(new Error("no thread")) };
    const { table, open, play } = openWindow(undefined, { coach });
    await open({ word: "perky" });
    await table.raceCoach(true);
    await table.rivalReady();
    await play("perky");
    expect(table.state.shown.view.status).toBe("won");
    expect(table.state.race.line).toContain("The coach did not load");
  });
});

test.each(["wordie", "hangman"])(
  "the link in a shared seed of %s deals that game",
  async (game) => {
    const sender = openWindow();
    await sender.open({ seed: "a b&c" }, { game });
    await sender.play("!");
    const { finished } = sender.shown();
    expect(resultToShare(finished, { link: () => SITE }).words.endsWith(`\n\n${SITE}`)).toBe(true);
    const friend = openWindow();
    await friend.visit(seedQueryOf(finished), { game });
    expect(friend.table.sitting.game.secrets).toEqual(finished.secrets);
  },
);
