import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seal, toSymbols2 } from "../src/deal/link-code.ts";
import {
  giveUp,
  readChallenge,
  readGame,
  readRecords,
  setUp,
  writeChallenge,
  writeGame,
  writeRecords,
} from "../src/index.ts";
import { dealGame, errorOf, NOON, TODAY } from "./games.ts";

const SPANISH = { code: "es", alphabet: "abcdefghijklmnñopqrstuvwxyz" };
const { game: plain } = (await dealGame("wordie", { word: "perky" })).play("crane");
const { game: hangman } = (await dealGame("hangman", { word: "icecream" })).play("e");
const challenged = (more) => ({ ...plain, source: { kind: "challenge", ...more } });

describe("a game", () => {
  test.each([
    ["a language", { ...plain, rules: { ...plain.rules, language: SPANISH }, secrets: ["señor"] }],
    ["a phrase and its clue", { ...hangman, written: ["ice cream"], clue: "Cold and sweet" }],
    ["a place in a set", challenged({ set: { id: "a1", title: "Week 3", number: 2, of: 20 } })],
    ["a rival", challenged({ rival: { name: "Zoë", guesses: ["slate", "perky"] } })],
    ["a clue of 71 emoji", challenged({ clue: "🐂".repeat(71) })],
    ["the times of its moves", { ...plain, moves: [{ guess: "crane", at: 5200 }] }],
    ["a theme", { ...hangman, list: "theme-food" }],
  ])("with %s is written as version 2, and comes back whole", (_, game) => {
    const expected = { ...game, version: 2 };
    expect(readGame(JSON.parse(writeGame(game)))).toEqual({ ok: true, game: expected });
    const file = writeRecords([plain, game]);
    expect(file).toMatch(/^{"format":"wordie-records","version":2,/);
    expect(readRecords(file)).toMatchObject({ games: [plain, expected], problems: [] });
    // Release 2's site stored such games under the label that they were dealt with.
    expect(readGame({ ...game, version: 1 })).toEqual({ ok: true, game: expected });
  });

  test("is of version 2 once it is dealt, read, moved or written, though version 1 could hold it", () => {
    const early = { ...plain, version: 1, clue: undefined };
    expect(writeGame(early)).toBe(JSON.stringify(plain));
    expect([plain, readGame(early).game, giveUp(early, NOON)].map((g) => g.version)).toEqual([
      2, 2, 2,
    ]);
  });

  test.each([
    ["a field", { timer: 30 }],
    ["a switch", { rules: { ...plain.rules, blind: true } }],
    ["a game", { rules: { ...plain.rules, game: "sixie" } }],
    ["a source", { source: { kind: "weekly" } }],
  ])("of version 2 with %s that is not known is from a newer release", (_, change) => {
    expect(readGame({ ...plain, version: 2, ...change })).toMatchObject({ reason: "newer" });
  });

  test.each([
    ["a letter outside its alphabet", { secrets: ["señor"] }],
    ["an escape in a written secret", { written: ["\u001b[2J"] }],
    ["more written secrets than secrets", { written: ["a", "b"] }],
  ])("of version 2 with %s is damaged", (_, change) => {
    expect(readGame({ ...plain, version: 2, ...change })).toMatchObject({ reason: "damaged" });
  });
});

describe("an export", () => {
  const { rules } = plain;
  const common = (kind) => ({ version: 2, id: `${kind}-1`, kind, day: TODAY });
  const extras = [
    { ...common("result"), number: 1482, rules, won: true, turns: 2, marks: ["BYBBY", "GGGGG"] },
    { ...common("totals"), played: 5, won: 4, spread: [0, 1, 3], streak: { current: 1, best: 3 } },
    { ...common("drill"), playedAt: plain.playedAt, rules, rows: [], guess: "crane", passed: true },
    { version: 2, id: "file-1", kind: "list", name: "Pets", entries: [{ secret: "guinea pig" }] },
  ];
  const file = writeRecords({ games: [plain], extras });

  test("holds games played elsewhere, totals, drills and lists", () => {
    expect(readRecords(file)).toEqual({ games: [plain], extras, problems: [], coded: [] });
  });

  test("that is read and written again has every record", () => {
    expect(writeRecords(readRecords(file))).toBe(file);
  });

  test("that is damaged gives a game whose clue has a bracket", () => {
    const game = { ...hangman, moves: [{ coach: true, clue: "a dessert [frozen]" }] };
    expect(readRecords(writeRecords([game, plain]).slice(3)).games).toEqual([game, plain]);
  });

  test("that is damaged still gives those that are whole", () => {
    expect(readRecords(file.slice(3)).extras).toEqual(extras);
    expect(readRecords(file.slice(0, -20)).extras).toEqual(extras.slice(0, -1));
  });

  test.each([["{}"], ["{},"], ["["], ["0,"]])("of nothing but %s is refused", (junk) => {
    const text = `{"format":"wordie-records","version":1,"games":[${junk.repeat(1e6)}0]}`;
    expect(errorOf(() => readRecords(text)).message).toContain("holds no Wordie records");
  });
});

describe("a challenge code", () => {
  const { rules, secrets } = plain;
  const spanish = { ...rules, language: SPANISH };
  const pets = setUp("hangman", {}, TODAY).rules;

  test("of version 2 means the same in every release", () => {
    const samples = [
      { rules: spanish, secrets: ["señor"] },
      { rules, secrets, sender: { name: "Zoë", guesses: [["crane", "perky"]] } },
      {
        rules: pets,
        secrets: ["guineapig"],
        written: ["guinea pig"],
        title: "Pets",
        more: [{ secrets: ["cat"], clue: "It purrs" }],
      },
    ];
    const codes = samples.map(writeChallenge);
    expect(codes).toMatchInlineSnapshot(`
      [
        "289hpg3reknn3hfx1d9ve3ckg4g0ksb0vsd9qvfy47a",
        "2w0f7g3h1z9h9ajbyrz2ttph8x5xs18kcvp4q0v7cek82k18bx9ebdzkgrp",
        "2vt5pmmarb9wt3n8d2anf9br53yh17620thn5qrhc25g54mw07vx55sbafb6yz4tbr9g774j92ttdrm8xjh9c3e",
      ]
    `);
    expect(codes.map(readChallenge)).toStrictEqual(samples);
  });

  test("counts a clue's characters as people do", () => {
    const clued = (clue) => writeChallenge({ rules, secrets, clue });
    expect(clued("🐂".repeat(70))).toMatch(/^1/);
    for (const clue of ["🐂".repeat(71), "👩‍👩‍👧".repeat(140)]) {
      expect(readChallenge(clued(clue)).clue).toBe(clue);
    }
    expect(() => clued("🐂".repeat(141))).toThrow("at most 140 characters, not 141");
  });

  test("holds any set of up to 50, each game at its own length", () => {
    const round = fc.record({
      secrets: fc.tuple(fc.stringMatching(/^[a-zñ]{4,11}$/)),
      clue: fc.stringMatching(/^[A-Z][a-zé ]{0,40}\.$/),
    });
    fc.assert(
      fc.property(fc.array(round, { minLength: 1, maxLength: 49, size: "max" }), (more) => {
        const code = writeChallenge({ rules: spanish, secrets, more });
        expect(code).toMatch(/^2[0-9a-z]+$/);
        expect(readChallenge(code)).toEqual({ rules: spanish, secrets, more });
        expect(errorOf(() => readChallenge(code.slice(0, -1))).message).toContain("Copy all of it");
      }),
      { numRuns: 20 },
    );
    const more = Array(50).fill({ secrets });
    expect(() => writeChallenge({ rules, secrets, more })).toThrow(
      "more than a challenge can hold",
    );
  });

  test("with a field that is not known says to update, and one with a bad word is damaged", () => {
    const forged = (fields) => errorOf(() => readChallenge(seal(toSymbols2(fields), 2))).message;
    expect(forged({ rules, secrets, timer: 30 })).toContain("newer Wordie");
    expect(forged({ rules, secrets: ["señor"] })).toContain("Copy all of it");
  });

  test.each([".", ")", ").", "!", '"', ">"])("plays with %s after its link", (end) => {
    const code = writeChallenge({ rules, secrets });
    for (const text of [`https://x.test/?challenge=${code}${end}`, `(${code}${end}`]) {
      expect(readChallenge(text).secrets).toEqual(secrets);
    }
  });
});
