import fc from "fast-check";
import { expect, test } from "vitest";
import { seal } from "../src/deal/link-code.ts";
import { hasUnknownSecret, readChallenge, setUp, writeChallenge } from "../src/index.ts";
import { CONTROLS, dealGame, errorOf, shelfOf, TODAY, wordOf } from "./games.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

function challenge(game, options, clue) {
  const { rules, secrets } = setUp(game, options, TODAY);
  return { rules, secrets, ...(clue && { clue }) };
}

const crane = writeChallenge(challenge("wordie", { word: "crane" }));

test("these codes mean the same in every release", () => {
  const samples = [
    challenge("wordie", { word: "crane" }),
    challenge("durdle", { word: "planet", hard: true, turns: 9 }, "We live on one"),
    challenge("wordie", { word: "crane,perky", rule: "durdle" }),
    challenge("wordie", { word: "zzzz", strict: true, turns: 0 }),
    challenge("hangman", { word: "ox", guesses: 3, hints: false }, "bœuf 🐂"),
  ];
  const codes = samples.map(writeChallenge);
  expect(codes).toMatchInlineSnapshot(`
    [
      "1bt7yvqama1q775a",
      "1n0hj096ys71cx62y1ncwthhbcve676g0",
      "1wj0w8r4hccqmksapbsft",
      "1jvr7gt6zw7z5gk",
      "19gw22cx8c93n7g9bp29tm32dmpczf",
    ]
  `);
  expect(codes.map(readChallenge)).toStrictEqual(samples);
});

test("any challenge comes back from its code, which is safe in an address", () => {
  const secrets = fc
    .tuple(fc.integer({ min: 4, max: 11 }), fc.constantFrom(1, 2, 4, 8))
    .chain(([length, n]) =>
      fc.uniqueArray(wordOf(length, ALPHABET), { minLength: n, maxLength: n }),
    );
  const clue = fc.string({ unit: "grapheme", maxLength: 20 }).map((text) => text.trim());
  fc.assert(
    fc.property(secrets, fc.nat(20), clue, (words, turns, text) => {
      const sent = challenge("durdle", { word: words.join(), turns }, text);
      const code = writeChallenge(sent);
      expect(code).toMatch(/^1[0-9a-z]+$/);
      expect(readChallenge(code)).toEqual(sent);
    }),
  );
});

test("a link, stray spaces or capitals play the same game", () => {
  const forms = [
    ` ${crane}\n`,
    crane.toUpperCase(),
    `https://x.test/a/?b=1&challenge=${crane}&c#d`,
  ];
  for (const form of forms) expect(readChallenge(form).secrets).toEqual(["crane"]);
});

test("a code plays its own game, with its own options and clue", async () => {
  const code = writeChallenge(challenge("hangman", { word: "zzzz", guesses: 2 }, "Asleep"));
  const { game } = await dealGame("wordie", { challenge: code, guesses: 2, length: 4 });
  expect(game).toMatchObject({ secrets: ["zzzz"], rules: { game: "hangman", guesses: 2 } });
  expect(game.source).toEqual({ kind: "challenge", clue: "Asleep" });
  expect(await hasUnknownSecret(game, shelfOf())).toBe(true);
  const plain = setUp("wordie", { challenge: crane }, TODAY, { hard: true, turns: 6 });
  expect(plain).toStrictEqual({
    ...challenge("wordie", { word: "crane" }),
    source: { kind: "challenge" },
  });
});

test.each([
  [{ hard: true }, 'Leave out "hard"'],
  [{ length: 6 }, 'Leave out "length"'],
  [{ word: "perky" }, "each decides"],
  [{ seed: "1" }, "each decides"],
  [{ daily: true }, "each decides"],
  [{ words: "file-1" }, "each decides"],
  [{ evil: true }, "no fixed secret"],
])("a challenge with %j is refused", (options, message) => {
  expect(() => setUp("wordie", { challenge: crane, ...options }, TODAY)).toThrow(message);
});

test("a game against the evil host is passed on as the word it ended on", async () => {
  const { game } = await dealGame("wordie", { evil: true });
  expect(readChallenge(writeChallenge(game))).toEqual({
    rules: { ...game.rules, evil: false },
    secrets: game.secrets,
  });
});

test("a clue is kept printable and short", () => {
  const clued = (clue) => writeChallenge(challenge("wordie", { word: "crane" }, clue));
  expect(readChallenge(clued(" a\u001b[2Jb\u202ec\n")).clue).toBe("a [2Jb c");
  expect(readChallenge(clued("\u03ff\u0400")).clue).toBe("\u03ff\u0400");
  expect(clued("a")).toHaveLength(crane.length + 1);
  expect(readChallenge(clued("字".repeat(140))).clue).toHaveLength(140);
  expect(() => clued("a".repeat(141))).toThrow("at most 140 characters");
});

test("a code with any character changed, dropped, added or swapped is refused", () => {
  const damaged = new Set([""]);
  for (let i = 0; i <= crane.length; i++) {
    const [head, tail] = [crane.slice(0, i), crane.slice(i)];
    damaged.add(head).add(head + tail.slice(1));
    damaged.add(head + tail.charAt(1) + tail.charAt(0) + tail.slice(2));
    for (const c of `${ALPHABET}0123456789-`)
      damaged.add(head + c + tail).add(head + c + tail.slice(1));
  }
  damaged.delete(crane);
  for (const code of damaged) expect(errorOf(() => readChallenge(code)).code).toBe("bad-challenge");
});

test("a code from a later version says to update", () => {
  expect(() => readChallenge(`3${crane.slice(1)}`)).toThrow("newer Wordie");
  expect(() => readChallenge(`${crane}2`)).toThrow("Copy all of it again");
});

test("a forged code with a good checksum is refused, or is a sound game with a printable clue", () => {
  const header = fc.tuple(fc.nat(8), fc.nat(7), fc.nat(31), fc.nat(6));
  const body = fc.array(fc.nat(31), { maxLength: 30, size: "max" });
  let sound = 0;
  fc.assert(
    fc.property(header, body, (head, rest) => {
      let read = null;
      try {
        read = readChallenge(seal([...head, ...rest]));
      } catch (error) {
        return error.code === "bad-challenge";
      }
      sound++;
      expect(read.clue ?? "").not.toMatch(CONTROLS);
      expect(read.secrets.map((secret) => secret.length)).toEqual(
        Array(2 ** (head[0] >> 2)).fill(head[3]),
      );
      expect(readChallenge(writeChallenge(read))).toEqual(read);
    }),
    { numRuns: 4000 },
  );
  expect(sound).toBeGreaterThan(50);
});
