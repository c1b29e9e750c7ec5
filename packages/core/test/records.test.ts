import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  checkRecordsSize,
  continues,
  giveUp,
  mergeGames,
  readGame,
  readRecords,
  summarize,
  viewOf,
  writeGame,
  writeRecords,
} from "../src/index.ts";
import { dealOf } from "../src/records/index.ts";
import { anyScript, lastStage, playOut } from "./any-game.ts";
import { CONTROLS, dealGame, errorOf, NOON } from "./games.ts";

const SAMPLE = readFileSync(new URL("fixtures/records-1.json", import.meta.url), "utf8");
const { games } = readRecords(SAMPLE);
const sound = (games) => ({ games, extras: [], problems: [], coded: [] });

test("a file of format 1 opens whole", () => {
  const results = games
    .map(viewOf)
    .map((view) => `${view.rules.game} ${view.status} ${view.guesses}`);
  expect(results).toMatchInlineSnapshot(`
    [
      "wordie won about,shake",
      "durdle lost speed",
      "wordie won night,crane,perky",
      "wordie playing crane",
      "hangman lost a,e,t",
      "hangman won e,o,x",
      "wordie lost garden",
    ]
  `);
  expect(readRecords(SAMPLE).problems).toEqual([]);
  expect(writeRecords(games)).toBe(SAMPLE.replaceAll('"version":1', '"version":2'));
});

test("puzzles, and a copy that parted ways, have the names that release 2 gave them", () => {
  expect(games.flatMap((game) => summarize(game).puzzle ?? [])).toEqual([
    "wordie-2026-03-01",
    "seed-yoj1kajq1w",
    "challenge-6srmvbci3l",
  ]);
  const parted = mergeGames([games[0], { ...games[0], moves: [{ guess: "crane" }] }]);
  expect(parted[1].id).toBe("mm7gmbk0-6epy2aizu5--v60blvctzl");
});

test("every game, at every move, replays from its save to the same board", () =>
  fc.assert(
    fc.asyncProperty(anyScript, async (script) => {
      const stages = await playOut(script);
      const read = readRecords(writeRecords(stages));
      expect(read).toEqual(sound(stages));
      expect(read.games.map(viewOf)).toEqual(stages.map(viewOf));
      expect(stages.every((stage) => continues(stages.at(-1), stage))).toBe(true);
    }),
  ));

test("a move continues a stored game only if it keeps every stored move", async () => {
  const session = (await dealGame("wordie", { word: "perky" })).play("crane");
  const start = session.game;
  const one = session.play("drive").game;
  session.game = start;
  const other = session.play("about", "night").game;
  expect(continues(one, start)).toBe(true);
  expect(continues(start, one)).toBe(false);
  expect(continues(other, one)).toBe(false);
  expect(continues({ ...one, rules: { ...one.rules, hard: true } }, start)).toBe(false);
});

describe("merging", () => {
  const device = fc.array(anyScript, { maxLength: 4 });

  test("is commutative, associative and idempotent, and keeps every game", () =>
    fc.assert(
      fc.asyncProperty(device, device, device, async (...devices) => {
        const [a, b, c] = await Promise.all(devices.map((d) => Promise.all(d.map(lastStage))));
        expect(mergeGames(a, b)).toEqual(mergeGames(b, a));
        expect(mergeGames(mergeGames(a, b), c)).toEqual(mergeGames(a, mergeGames(b, c)));
        expect(mergeGames(a, a, mergeGames(a))).toEqual(mergeGames(a));
        const ids = [...new Set([...a, ...b].map(({ id }) => id))];
        expect([...new Set(mergeGames(a, b).map(({ id }) => dealOf(id)))].sort()).toEqual(
          ids.sort(),
        );
      }),
    ));

  test("keeps the longer copy of a game, and both of two that parted ways", async () => {
    const session = await dealGame("wordie", { word: "perky" });
    const short = session.play("crane").game;
    const long = session.play("drive", "about").game;
    const finished = giveUp(short, NOON);
    expect(mergeGames([short], [long])).toEqual([long]);
    const branch = { ...long, id: expect.stringMatching(`^${long.id}--\\w+$`) };
    expect(mergeGames([finished], [long])).toEqual([finished, branch]);
    const later = (game) => ({ ...game, playedAt: "2027-01-01T00:00:00.000Z" });
    expect(mergeGames([short], [later(long)])).toEqual([later(long)]);
    expect(mergeGames([later(long)], [long])).toEqual([long]);
  });
});

describe("a file as people save it", () => {
  test.each([
    ["a byte-order mark and CRLF", `\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`],
    ["indented", JSON.stringify(JSON.parse(SAMPLE), null, 2)],
    ["one line", JSON.stringify(JSON.parse(SAMPLE))],
  ])("%s gives the same games", (_, text) => {
    expect(readRecords(text)).toEqual(sound(games));
  });

  test("one stored game can be imported by itself", () => {
    expect(readRecords(writeGame(games[0]))).toEqual(sound([games[0]]));
  });

  test("an export of no games is sound", () => {
    expect(readRecords(writeRecords([]))).toEqual(sound([]));
  });
});

describe("damage", () => {
  test.each([
    ["", "is empty"],
    [" \n", "is empty"],
    ["null", "holds no Wordie records"],
    ['{"name":"other","version":1}', "holds no Wordie records"],
    ['{"format":"wordie-records","version":1}', "holds no Wordie records"],
    ['{"format":"wordie-records","version":3,"parts":[]}', "newer release"],
  ])("%j is refused: %s", (text, message) => {
    expect(errorOf(() => readRecords(text))).toMatchObject({
      code: "bad-records",
      message: expect.stringContaining(message),
    });
  });

  test("a file over 100 MB is refused by its size", () => {
    expect(() => checkRecordsSize(100 * 2 ** 20)).not.toThrow();
    expect(() => checkRecordsSize(100 * 2 ** 20 + 1)).toThrow("over 100 MB");
  });

  test("a file that is cut off gives every game before the cut, indented or not", () => {
    for (const text of [SAMPLE, JSON.stringify(JSON.parse(SAMPLE), null, 2)]) {
      expect(readRecords(text.slice(0, text.lastIndexOf('"moves"')))).toMatchObject({
        games: games.slice(0, -1),
        problems: [
          "The file is damaged or cut off.",
          'Left out 1 damaged game (number 7 in the file: its "moves" is damaged).',
        ],
      });
    }
  });

  test("games from a newer release are counted and left out", () => {
    const newer = games.slice(0, 2).map((game) => ({ ...game, version: 3 }));
    const text = JSON.stringify({
      format: "wordie-records",
      version: 3,
      games: [...newer, games[2]],
    });
    expect(readRecords(text)).toMatchObject({
      games: [games[2]],
      problems: [
        expect.stringContaining("newer release"),
        expect.stringMatching(/2 newer games .the first is number 1 .*update Wordie/),
      ],
    });
    expect(readGame(newer[0])).toMatchObject({ ok: false, reason: "newer" });
  });

  const word = games.find(({ rules }) => rules.game === "wordie");
  const hangman = games.find(({ rules }) => rules.game === "hangman");
  const guess = (...words) => words.map((text) => ({ guess: text }));
  test.each([
    ["not an object", null],
    ["an id that is a path", { ...word, id: "../a-b" }],
    ["an id that ends in a path", { ...word, id: "a-b/.." }],
    ["a list that is a path", { ...word, list: "../common" }],
    ["a list that ends in a path", { ...word, list: "file-1/.." }],
    ["a day that does not exist", { ...word, day: "2026-02-30" }],
    ["a time in another form", { ...word, playedAt: "2026-03-09" }],
    ["a field that we don't know", { ...word, version: 1, note: "kept by hand" }],
    ["an escape in a field's name", { ...word, version: 1, "\u001b[2J": 1 }],
    ["an escape in a clue", { ...word, source: { kind: "challenge", clue: "\u001b[2J" } }],
    ["an escape in a secret", { ...hangman, secrets: ["ab\u001bc"], moves: [] }],
    ["an escape as a hint", { ...hangman, moves: [{ guess: "z", hint: "\u001b" }] }],
    ["too many turns", { ...word, rules: { ...word.rules, turns: 21 } }],
    ["no secret", { ...word, secrets: [] }],
    ["more secrets than boards", { ...word, secrets: ["crane", "perky"], moves: [] }],
    [
      "equal secrets",
      { ...word, rules: { ...word.rules, boards: 2 }, secrets: ["crane", "crane"], moves: [] },
    ],
    [
      "a secret of another length",
      { ...word, rules: { ...word.rules, boards: 2 }, secrets: ["crane", "word"], moves: [] },
    ],
    ["a one-letter secret", { ...hangman, secrets: ["a"], moves: [] }],
    ["a guess of another length", { ...word, moves: guess("about", "word") }],
    ["a guess made twice", { ...word, moves: guess("about", "about") }],
    ["a move after the end", { ...word, moves: guess(word.secrets[0], "about") }],
    [
      "a false hint",
      {
        ...hangman,
        moves: [
          { guess: "z", hint: "q" },
          { guess: "x", hint: hangman.secrets[0][0] },
        ],
      },
    ],
  ])("a record with %s is damaged", (_, value) => {
    const read = readGame(value);
    expect(read).toMatchObject({ ok: false, reason: "damaged" });
    expect(read.message).not.toMatch(CONTROLS);
  });

  test("wherever a file is damaged, the other games are kept and a loss is reported", () => {
    const splice = fc.tuple(
      fc.nat(SAMPLE.length),
      fc.nat(12),
      fc.string({ unit: "binary-ascii", maxLength: 4 }),
    );
    fc.assert(
      fc.property(splice, ([at, cut, junk]) => {
        const read = readRecords(SAMPLE.slice(0, at) + junk + SAMPLE.slice(at + cut));
        expect(read.games.length).toBeGreaterThanOrEqual(games.length - 2);
        expect(read.games.length === games.length || read.problems.length > 0).toBe(true);
        expect(read.problems.join()).not.toMatch(CONTROLS);
        for (const game of read.games) expect(viewOf(game).rules).toEqual(game.rules);
      }),
      { numRuns: 2000 },
    );
  });
});
