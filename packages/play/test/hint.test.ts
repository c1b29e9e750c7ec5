import { score } from "@wordie/core";
import { listsForLength, puzzlesFrom, solve } from "@wordie/core/coach";
import { alphabetOf } from "@wordie/core/rules";
import { english, loadTranslator } from "@wordie/messages";
import { loadCommon, loadList } from "@wordie/words";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PuzzleHint } from "../src/hint/index.ts";

const shelf = { loadList, loadCommon, loadPast: async () => undefined };

function stepsOf(rows: string, words: string, options = {}, probes = "") {
  const puzzles = puzzlesFrom(rows, options);
  const lists = { answers: words.split(" "), guesses: probes.split(" ").filter(Boolean) };
  const [hint, solved] = [new PuzzleHint(puzzles, lists), solve(puzzles, lists)];
  return [hint.first(english), hint.second(english, solved).message, hint.last(english, solved)];
}

describe("the first step counts the words, and names the latest row that missed a clue", () => {
  test.each([
    ["crane:BYBBY", ""],
    ["crane:BYBBY berry:BGGBG", " You have missed no clue."],
    ["crane:BYBBY moist:BBBBB", " Row 2 missed a clue: R is in the word."],
    ["berry:BGGBG crane:BYBBY", " Row 2 missed a clue: the 2nd letter is E."],
    ["crane:BYBBY tries:BYBYB", " Row 2 missed a clue: the 2nd letter is not R."],
    ["crane:BYBBY mercy:BGGBG", " Row 2 missed a clue: C is not in the word."],
    ["berry:BGGBG reray:BGGBG", " Row 2 missed a clue: R is in the word only once."],
    ["crane:BYBBY moist:BBBBB mercy:BGGBG", " Row 3 missed a clue: C is not in the word."],
  ])("%s", (rows, missed) => {
    expect(stepsOf(rows, "perky jerky")[0]).toBe(`2 words still fit.${missed}`);
  });

  test("rows that contradict each other are refused as solve refuses them", () => {
    expect(() => stepsOf("crane:GBBBB cloud:BBBBB", "perky")).toThrow(/1 \(crane:GBBBB\) and 2/);
  });
});

test.each([
  ["new letters of the advice", "about:BBBBB", "perky", /^A letter worth trying is [EKPRY]\.$/],
  ["a place, when no letter is new", "other:BYYYY", "there", /^Try T as the 1st letter\.$/],
  ["where the words differ", "wight:BGGGG", "night might", /^Look at the 1st letter: it has 2 /],
  ["a repeat", "bulky:GGGBG", "bully", /^The word that fits has a repeated letter\.$/],
  ["a consonant", "berry:BGGBG jerky:BGGGG", "perky", /the 1st letter is a consonant\.$/],
  ["a vowel", "bring:GGBGG", "brung", /the 3rd letter is a vowel\.$/],
  ["neither, for Y", "perks:GGGGB", "perky", /the 5th letter is late in the alphabet\.$/],
  ["the board that it is about", "wight:GGGGG,BGGGG", "night", /^Board 2: In the word that/],
])("the second step gives %s", (_, rows, words, tip) => {
  expect(stepsOf(rows, words)[1]).toMatch(tip);
});

test("a probe is suggested before it is named", () => {
  const [, tip, last] = stepsOf("wight:BGGGG", "night might light fight sight", {}, "flmns");
  expect(tip).toMatch(/5 possibilities\. It pays to test several at once/);
  expect(last).toMatch(/^The best possible guess is FLMNS\. It is not a likely answer/);
});

test("a game that is over keeps its word until the last step too", () => {
  const won = "This game is won, so it needs no hint.";
  expect(stepsOf("perky:GGGGG", "perky")).toEqual([won, won, "Solved: the word is PERKY."]);
  expect(stepsOf("jerky:BGGGG", "perky", { turns: 1 }).slice(0, 2)).toEqual([
    "No turns are left. 1 word still fits.",
    "In the word that fits, the 1st letter is a consonant.",
  ]);
});

/** What a text gives away of the words that fit, to a player who has found these letters. */
function leaks(text: string, fitting: readonly string[], found: string): string[] {
  const capitals = (text.match(/(?<!\p{L})\p{Lu}+(?!\p{L})/gu) ?? []).join("").toLowerCase();
  return fitting.filter((word) => {
    const missing = [...word].filter((letter) => !found.includes(letter));
    const isSpelt = missing.length > 0 && missing.every((letter) => capitals.includes(letter));
    return isSpelt || capitals.includes(word);
  });
}

test("a leak is a word in capitals, or its letters, or all those that the player lacks", () => {
  const words = ["night", "still"];
  expect(leaks("Try NIGHT.", words, "night")).toEqual(["night"]);
  expect(leaks("Try G, H, I, N and T.", words, "")).toEqual(["night"]);
  expect(leaks("Try N.", words, "ight")).toEqual(["night"]);
  expect(leaks("2 words still fit.", words, "ight")).toEqual([]);
});

describe.each(["en", "es", "fr", "de", "pt"])("in %s", (language) => {
  test("no step before the last names or spells a word that fits", async () => {
    const t = await loadTranslator(language);
    const [empty] = puzzlesFrom("", { language });
    const odds = language === "en" ? "wordle" : "even";
    const lists = await listsForLength(5, shelf, { odds, language: empty.language });
    const dictionary = [...new Set([...lists.answers, ...lists.guesses, ...lists.withheld])];
    const alphabet = alphabetOf(empty);
    const index = fc.nat({ max: 1e6 });
    const pick = (from, at: number) => from[at % from.length];
    // Any word, one that fits, or the secret with a letter changed, which leaves four greens.
    const move = fc.tuple(fc.constantFrom("any", "fitting", "near"), index);
    const game = fc.record({
      secret: index,
      moves: fc.array(move, { minLength: 1, maxLength: 6 }),
      advice: fc.tuple(fc.boolean(), index),
      rule: fc.constantFrom("wordle", "wordle", "durdle"),
    });
    const seen = { kinds: new Set(), few: 0 };
    // A sentence's own words, such as "still", are the same whichever words fit.
    const fixed = JSON.stringify(
      await Promise.all(
        ["coach", "hints"].map(
          (area) => import(`../../messages/catalogue/${language}/${area}.json`),
        ),
      ),
    );
    const ordinary = new Set(fixed.match(/\p{L}+/gu));

    fc.assert(
      fc.property(game, ({ moves, advice: [isProbe, advised], rule, ...drawn }) => {
        const secret = pick(lists.answers, drawn.secret);
        const rows = [];
        let fitting = dictionary;
        for (const [kind, at] of moves) {
          const near = [...secret].with(at % 5, pick(alphabet, at >> 3)).join("");
          const guess = kind === "near" ? near : pick(kind === "any" ? dictionary : fitting, at);
          rows.push({ guess, marks: score(guess, secret, rule) });
          fitting = fitting.filter((word) => score(guess, word, rule) === rows.at(-1).marks);
          if (guess === secret) break;
        }
        const hint = new PuzzleHint([{ ...empty, rule, rows }], lists);
        // It must hold whatever the search advises.
        const guess = pick(isProbe ? dictionary : fitting, advised);
        const { tip, message } = hint.second(t, { recommendation: { advice: { guess } } });
        const found = rows.flatMap(({ guess, marks }) =>
          [...guess].filter((_, i) => marks[i] !== "B"),
        );
        // "A letter…" and "A linha…" begin with an article.
        const said = [hint.first(t), message].join(" ").replace(/(?<=^|\. )A(?= \p{Ll})/gu, "");

        expect(leaks(said, fitting, found.join(""))).toEqual([]);
        expect(
          said.match(/\p{L}{2,}/gu).filter((word) => !ordinary.has(word) && word.length > 3),
        ).toEqual([]);
        expect(said).not.toMatch(/\p{Lu}{2}/u);
        if (tip?.kind === "letters") expect(tip.letters).toEqual(tip.letters.toSorted());
        if (tip?.kind === "place") {
          const open = [0, 1, 2, 3, 4].filter((at) => rows.every(({ marks }) => marks[at] !== "G"));
          expect(open.filter((at) => at !== tip.place).length).toBeGreaterThan(1);
        }
        seen.kinds.add(tip?.kind);
        if (fitting.length <= 2) seen.few++;
      }),
      { seed: 21, numRuns: 100 },
    );
    expect([...seen.kinds]).toEqual(
      expect.arrayContaining(["letters", "differ", "sound", undefined]),
    );
    expect(seen.few).toBeGreaterThan(20);
  });
});
