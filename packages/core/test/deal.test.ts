import { afterEach, describe, expect, test, vi } from "vitest";
import {
  dailyNumber,
  dealtSecrets,
  hasUnknownSecret,
  listId,
  localDay,
  nextDailyAt,
  summarize,
} from "../src/index.ts";
import { COMMON, dealGame, shelfOf } from "./games.ts";

const dealt = async (...args) => (await dealGame(...args)).game;
const past = ["pasta", "pesto"];

test("a random five-letter secret is a past answer if there are any, else a common word", async () => {
  const shelf = shelfOf({ past });
  for (const name of ["wordie", "durdle"]) {
    const game = await dealt(name, {}, { shelf });
    expect([game.list, past.includes(game.secrets[0])]).toEqual(["past", true]);
  }
  const others = [
    await dealt("wordie"),
    await dealt("wordie", {}, { shelf: shelfOf({ past: [] }) }),
    await dealt("wordie", {}, { shelf: { ...shelf, loadPast: undefined } }),
    await dealt("wordie", { length: 6 }, { shelf }),
    await dealt("wordie", { seed: "1" }, { shelf }),
    await dealt("hangman", { length: 5 }, { shelf }),
  ];
  for (const { list, secrets } of others) {
    expect([list, COMMON.includes(secrets[0])]).toEqual(["common", true]);
  }
});

test("a player's own file is dealt from, by the lengths that the game can use", async () => {
  const words = ["a", "ox", "zebra", "zebra", "a".repeat(30), "b".repeat(31)];
  const id = listId(words);
  const shelf = shelfOf({ past, files: { [id]: words } });
  expect(await dealt("wordie", { words: id }, { shelf })).toMatchObject({
    list: id,
    secrets: ["zebra"],
  });
  const seen = [];
  while (seen.length < 3)
    seen.push(...(await dealt("hangman", { words: id }, { shelf, dealt: seen })).secrets);
  expect(seen.sort()).toEqual(["a".repeat(30), "ox", "zebra"]);
  await expect(dealt("wordie", { words: id, length: 6 }, { shelf })).rejects.toMatchObject({
    code: "no-words",
    message: "The word list has no words of 6 letters. Choose another length or list.",
  });
  await expect(dealt("wordie", { words: id, boards: 2 }, { shelf })).rejects.toThrow(
    "only 1 word of 5 letters, and 2 boards need 2",
  );
  await expect(dealt("wordie", { words: id })).rejects.toThrow("not on this device");
});

test("a list is named by its words, not their order or repeats", () => {
  expect(listId(["b", "a", "b"])).toBe(listId(["a", "b"]));
  expect(listId(["a", "b"])).not.toBe(listId(["ab"]));
});

test.each([1, 4])("with %i boards no secret returns until the list is used up", async (boards) => {
  const common = COMMON.slice(0, 10);
  const seen = ["elsewhere"];
  while (seen.length < 41) {
    const { secrets } = await dealt(
      "wordie",
      { boards },
      { shelf: shelfOf({ common }), dealt: seen },
    );
    expect(new Set(secrets).size).toBe(boards);
    seen.push(...secrets);
  }
  for (const start of [1, 11, 21, 31]) {
    expect(seen.slice(start, start + 10).sort()).toEqual(common.toSorted());
  }
});

test("Hangman goes through the words of every length, loading one length where it can", async () => {
  const common = [4, 5, 6, 7, 8, 9, 10, 11].flatMap((n) => ["a".repeat(n), "b".repeat(n)]);
  const lists = shelfOf({ common });
  const loaded = [];
  const shelf = { ...lists, loadCommon: (n) => loaded.push(n) && lists.loadCommon(n) };
  const lengthAt = async (n) =>
    (await dealt("hangman", {}, { shelf, random: () => n })).secrets[0].length;
  expect([await lengthAt(0), await lengthAt(0.999)]).toEqual([4, 11]);
  expect(loaded).toEqual([4, 11]);
  const seen = [];
  while (seen.length < 32)
    seen.push(...(await dealt("hangman", {}, { shelf, dealt: seen })).secrets);
  expect(seen.slice(0, 16).sort()).toEqual(common.toSorted());
  expect(seen.slice(16).sort()).toEqual(common.toSorted());
});

test("only random secrets count as dealt, oldest first", async () => {
  const at = (hour) => ({ now: new Date(2026, 2, 9, hour) });
  const games = [
    await dealt("hangman", {}, at(3)),
    await dealt("wordie", { boards: 2 }, at(1)),
    await dealt("wordie", { evil: true }),
    await dealt("wordie", { seed: "1" }),
  ];
  expect(dealtSecrets(games.map(summarize))).toEqual([...games[1].secrets, ...games[0].secrets]);
  expect(new Set(games.map(({ id }) => id)).size).toBe(4);
});

describe("a seed", () => {
  const secrets = async (seed, common = COMMON, options = {}) =>
    (await dealt("wordie", { seed, ...options }, { shelf: shelfOf({ common }) })).secrets;

  test("deals the same words in every release", async () => {
    const seeds = ["", "7", "<script>", "café ☕"];
    expect((await Promise.all(seeds.map((seed) => secrets(seed)))).join()).toMatchInlineSnapshot(
      `"crane,hatch,patch,might"`,
    );
    expect((await secrets("7", COMMON, { boards: 4 })).join()).toMatchInlineSnapshot(
      `"hatch,elder,drive,light"`,
    );
  });

  test("is the same however its accents are encoded", async () => {
    expect(await secrets("cafe\u0301", COMMON, { boards: 4 })).toEqual(
      await secrets("caf\u00e9", COMMON, { boards: 4 }),
    );
  });

  test("changes only if its own word is withdrawn, and seeds reach every word", async () => {
    const without = COMMON.filter((word) => word !== "crane").reverse();
    const reached = new Set();
    for (let seed = 0; seed < 400; seed++) {
      const [word] = await secrets(seed);
      reached.add(word);
      if (word !== "crane") expect(await secrets(seed, without)).toEqual([word]);
    }
    expect(reached.size).toBe(COMMON.filter((word) => word.length === 5).length);
  });
});

describe("the daily", () => {
  afterEach(() => vi.unstubAllEnvs());

  test("follows its game's schedule from 1 January 2026, and wraps round", async () => {
    const word = async (name, daily) => (await dealt(name, { daily })).secrets[0];
    expect(await word("wordie", "2026-01-01")).toBe("crane");
    expect(await word("wordie", "2026-01-03")).toBe("shake");
    expect(await word("wordie", "2026-01-05")).toBe("perky");
    expect(await word("hangman", "2026-01-01")).toBe("planet");
  });

  test.each([
    ["Pacific/Kiritimati", "2026-03-08T10:00:00Z", "2026-03-09", 68, 24],
    ["Asia/Kolkata", "2026-03-08T18:29:00Z", "2026-03-08", 67, 1 / 60],
    ["Europe/London", "2026-03-29T00:00:00Z", "2026-03-29", 88, 23],
    ["Europe/London", "2026-03-29T23:30:00Z", "2026-03-30", 89, 23.5],
    ["America/Los_Angeles", "2026-11-01T07:00:00Z", "2026-11-01", 305, 25],
    ["America/Los_Angeles", "2028-03-01T07:00:00Z", "2028-02-29", 790, 1],
  ])("in %s at %s it is %s, number %i", async (zone, instant, day, number, hoursLeft) => {
    vi.stubEnv("TZ", zone);
    const now = new Date(instant);
    expect([localDay(now), dailyNumber(localDay(now))]).toEqual([day, number]);
    expect((nextDailyAt(now) - now) / 3_600_000).toBeCloseTo(hoursLeft);
    expect((await dealt("wordie", {}, { now })).day).toBe(day);
  });
});

test("a chosen secret outside the dictionary is noticed", async () => {
  const unknown = async (...args) => hasUnknownSecret(await dealt(...args), shelfOf());
  expect(await unknown("wordie", { word: "crane,zzzzz" })).toBe(true);
  expect(await unknown("hangman", { word: "zzzz" })).toBe(true);
  expect(await unknown("hangman", { word: "z".repeat(11) })).toBe(true);
  expect(await unknown("wordie", { word: "crane" })).toBe(false);
  expect(await unknown("hangman", { word: "cat" })).toBe(false);
  expect(await unknown("hangman", { word: "z".repeat(12) })).toBe(false);
  expect(await unknown("wordie", {}, { shelf: shelfOf({ past }) })).toBe(false);
});
