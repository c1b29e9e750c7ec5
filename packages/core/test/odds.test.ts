import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  listsForLength,
  oddsFor,
  readPlayedGame,
  readPuzzle,
  review,
  solve,
  withAllWords,
} from "../src/coach/index.ts";
import { byTier, chancesBy, fitModel, sumOver } from "../src/coach/odds/model.ts";
import { errorOf, randomFrom } from "./games.ts";

const plain = { scowl: 35, subtitles: 100, form: null, everyday: false };
const FACTS = {
  ebony: plain,
  crane: plain,
  peony: { ...plain, scowl: 50, subtitles: 3 },
  atony: { ...plain, scowl: null, subtitles: 0 },
  queer: plain,
};
/** Enough other words that a few months of unknown answers leave most of them unused. */
const FILLERS = Array.from({ length: 1900 }, (_, i) => {
  const letters = [400, 20, 1].map((unit) => "abcdefghijklmnopqrst"[Math.floor(i / unit) % 20]);
  return `${letters.join("")}zz`;
});
const TODAY = "2026-03-09";

function shelfOf(past, days = { through: "2026-03-08" }) {
  const common = ["ebony", "crane", ...FILLERS];
  const list = {
    suggestions: [...common, "peony", "atony"],
    withheld: ["queer"],
    has: () => true,
    loadFacts: async () => new Map(Object.entries(FACTS)),
  };
  const [loadPast, loadPastDays] = [async () => past, async () => days];
  return { loadList: async () => list, loadCommon: async () => common, loadPast, loadPastDays };
}

const USED = ["ebony", ...FILLERS.slice(0, 1500)];
const listsOn = (shelf, secret?) =>
  listsForLength(5, shelf, { odds: "wordle", today: TODAY, secret });
const solved = (rows, lists) => solve([readPuzzle(rows)], lists, { adviceOnly: true });
const ROWS = "agony:BBGGG";

describe("under Wordle's odds", () => {
  test("a word that we don't list, but people know, comes before a used one", async () => {
    const { boards, recommendation, knowledge } = solved(
      "irony:BBGGG",
      await listsOn(shelfOf(USED)),
    );
    expect(boards[0]).toMatchObject({ words: ["peony", "ebony"], rarer: ["atony"] });
    expect([recommendation.advice.guess, knowledge.kind]).toEqual(["peony", "current"]);
    const [peony, ebony] = boards[0].chances;
    expect(peony).toBeGreaterThan(ebony);
    expect(peony + ebony).toBeCloseTo(1, 9);
    expect(boards[0].unplanned).toBeGreaterThan(0);
  });

  test("on the last turn, no word that cannot win is among the other good guesses", async () => {
    const puzzle = readPuzzle("irony:BBGGG", { turns: 2 });
    const { recommendation } = solve([puzzle], await listsOn(shelfOf(USED)), { others: 3 });
    expect(recommendation.others.map(({ guess }) => guess)).toEqual(["ebony"]);
  });

  test("the counts stay plain, beside the likely figures", async () => {
    const solution = solve(readPuzzle(ROWS), await listsOn(shelfOf(USED)), { milliseconds: 100 });
    expect(solution).toMatchObject({ total: 3, wins: 2, expected: 1.5, likely: { chance: 1 } });
    expect(solution.likely.expected).toBeLessThan(1.5);
  });

  test.each([
    [undefined, undefined, { kind: "none" }],
    [USED, { through: "2025-09-01" }, { kind: "old", months: 6, through: "2025-09-01" }],
    [USED, {}, { kind: "old", months: 7, through: null }],
  ])("old or missing past answers are owned up to (%#)", async (past, days, knowledge) => {
    expect(solved(ROWS, await listsOn(shelfOf(past, days))).knowledge).toEqual(knowledge);
  });

  test("a review of a day now past does not count that day's answer as used", async () => {
    const days = { through: "2026-03-08", days: { "2026-03-07": "ebony" } };
    const dated = await listsOn(shelfOf(USED, days), "ebony");
    expect(solved(ROWS, dated).recommendation.advice.guess).toBe("ebony");
    expect(review(readPlayedGame("agony ebony"), dated, { milliseconds: 100 }).grade).toBe(100);
    expect((await listsOn(shelfOf(USED), "ebony")).odds.knowledge).toEqual({ kind: "undated" });
  });
});

describe("a review under Wordle's odds", () => {
  const listsFor = (shelf, morning) =>
    listsForLength(5, shelf, { odds: "wordle", today: TODAY, ...morning });
  const turnsOf = (typed, lists, word?) => review(readPlayedGame(typed, { word }), lists).turns;

  test("does not mark down a guess for having been an answer", async () => {
    const lists = await listsFor(shelfOf(USED), { secret: "peony" });
    const [, turn] = turnsOf("irony ebony peony", lists);
    expect([turn.grade, turn.regret, turn.advice]).toEqual([100, 0, "peony"]);
    const [, remembering] = turnsOf("irony ebony peony", { ...lists, otherViews: undefined });
    expect(remembering.grade).toBeLessThan(80);
  });

  test("does not blame an unlikely guess on its having been an answer", async () => {
    const shelf = shelfOf([...USED.slice(1), "peony"]);
    const [, turn] = turnsOf("irony peony ebony", await listsFor(shelf, { secret: "ebony" }));
    expect(turn.grade).toBeLessThan(80);
    expect(turn.why).not.toMatchObject({ used: true });
  });

  test("still marks down a guess that is poor in every view", async () => {
    const lists = await listsFor(shelfOf(USED), { secret: "peony" });
    expect(turnsOf("irony fuzzy peony", lists)[1].grade).toBeLessThan(10);
  });

  test.each([
    ["that day", TODAY, undefined, {}],
    ["later, with its day", "2026-09-01", TODAY, { [TODAY]: "ebony", "2022-01-01": "ebony" }],
    ["later, with the repeat's day alone", "2026-03-11", TODAY, { [TODAY]: "ebony" }],
    ["later, with no days", "2026-09-01", undefined, {}],
  ])("gives 100 to its advice on a day that repeats an answer, %s", async (_, today, day, days) => {
    const morning = await listsFor(shelfOf(USED), {});
    expect(solved("irony:BBGGG", morning).recommendation.advice.guess).toBe("peony");
    const shelf = shelfOf(USED, { through: today === TODAY ? "2026-03-08" : TODAY, days });
    const lists = await listsFor(shelf, { today, day, secret: "ebony" });
    expect(turnsOf("irony peony ebony", lists)[1].grade).toBe(100);
  });

  test("knows nothing of the answers that came after the game's day", async () => {
    const days = { "2026-03-07": "ebony", "2026-03-08": "peony", "2026-03-09": "ebony" };
    const later = shelfOf([...USED, "peony"], { through: "2026-03-09", days });
    const old = await listsFor(later, { today: "2026-03-11", day: "2026-03-07", secret: "ebony" });
    const then = shelfOf(USED.slice(1), { through: "2026-03-06" });
    expect({ ...old, otherViews: undefined }).toEqual(
      await listsFor(then, { today: "2026-03-07" }),
    );
  });

  test("does not take a game that is dated a day late for a repeat of itself", async () => {
    const days = { "2026-01-05": "peony", "2026-03-07": "ebony", "2026-03-08": "crane" };
    const shelf = shelfOf([...USED, "peony", "crane"], { through: "2026-03-08", days });
    const on = (day, secret) => listsFor(shelf, { day, secret });
    const late = await on("2026-03-08", "ebony");
    expect(late.past.includes("ebony")).toBe(false);
    expect(late).toEqual(await on("2026-03-07", "ebony"));
    expect((await on("2026-03-08", "peony")).past).toContain("ebony");
  });

  test("needs no later dates where nearly every earlier day has one", async () => {
    const days = { "2021-06-19": "crane", "2021-06-20": "peony" };
    const shelf = shelfOf([...USED, "crane", "peony"], { through: "2026-03-08", days });
    const { past, odds } = await listsFor(shelf, { day: "2021-06-22", secret: "ebony" });
    expect([past, odds.knowledge.kind]).toEqual([["crane", "peony"], "current"]);
  });

  test("gives 100 to its advice where the secret is a word that it did not plan for", () => {
    const lists = { answers: ["crane"], guesses: ["crane", "agony", "atony", "irony"] };
    expect(solved("irony:BBGGG", lists).recommendation.advice.guess).toBe("agony");
    expect(turnsOf("irony agony atony", lists)[1]).toMatchObject({ grade: 100, advice: "agony" });
  });
});

describe("a grade does not depend on the secret", () => {
  const FAMILY = [..."bcdfghlmnprs"].map((letter) => `${letter}atch`);
  const RARE = ["jatch", "katch", "vatch"];
  const common = [...FAMILY, "climb", ...FILLERS];
  const list = {
    suggestions: [...common, ...RARE],
    has: () => true,
    loadFacts: async () => new Map(),
  };
  async function gradeOf(past, day, guesses, secret) {
    const shelf = { ...shelfOf(past), loadList: async () => list, loadCommon: async () => common };
    const lists = await listsForLength(5, shelf, { odds: "wordle", today: TODAY, day, secret });
    const game = readPlayedGame(guesses.join(" "), { word: secret });
    return review(game, lists, { anyWord: false }).turns.at(-1).grade;
  }

  test("among past answers with no days, whether or not the guess won", async () => {
    const game = fc.record({
      past: fc.shuffledSubarray(FAMILY, { minLength: 3 }),
      day: fc.constantFrom(undefined, "2022-05-01", "2025-11-01", TODAY),
      guess: fc.constantFrom(undefined, undefined, "climb", ...FAMILY.slice(0, 2)),
    });
    const property = fc.asyncProperty(game, async ({ past, day, guess = past[0] }) => {
      const grades = [];
      for (const secret of past.slice(0, 2)) {
        grades.push(await gradeOf([...past, ...USED], day, ["watch", guess], secret));
      }
      expect(new Set(grades).size).toBe(1);
    });
    await fc.assert(property, { seed: 21, numRuns: 12 });
  });

  test("so a stab at one of many words is marked down though it wins", async () => {
    const past = [...FAMILY, ...USED];
    expect(await gradeOf(past, undefined, ["watch", "batch"], "batch")).toBeLessThan(80);
    expect(await gradeOf(past, "2022-05-01", ["watch", "batch"], "batch")).toBeLessThan(30);
  });

  test("once only rare words fit", async () => {
    const guesses = ["bdfgl", "mnprs", "catch", "hatch", "vatch"];
    const grades = await Promise.all(RARE.map((word) => gradeOf(USED, undefined, guesses, word)));
    expect(new Set(grades).size).toBe(1);
    expect(grades[0]).toBeGreaterThan(0);
  });
});

test("a withheld word that is the likeliest is owned up to, and advised on request", async () => {
  const shelf = shelfOf([...USED, "queen"]);
  const lists = await listsOn(shelf);
  const rows = "queue:GGGBY";
  expect(solved(rows, lists).boards[0]).toMatchObject({ words: ["queen"], withheldLeads: true });
  const all = solved(rows, withAllWords(lists));
  expect([all.boards[0].words, all.recommendation.advice.guess]).toEqual([
    ["queer", "queen"],
    "queer",
  ]);
  const game = readPlayedGame("queue queer queen");
  expect(review(game, await listsOn(shelfOf([...USED, "queen"]), "queen")).turns[1].grade).toBe(
    100,
  );
});

test("the library keeps even odds unless asked, and still names the rarer words", async () => {
  const solution = solve(readPuzzle("irony:BBGGG"), await listsForLength(5, shelfOf(USED)), {
    milliseconds: 100,
  });
  expect(solution).toMatchObject({ words: ["ebony"], rarer: ["peony", "atony"] });
  expect(solution).not.toHaveProperty("likely");
});

test("a withheld word is counted while others fit, and named when none does", async () => {
  const lists = await listsOn(shelfOf(USED));
  const [among] = solved("xxxxx:BBBBB", lists).boards;
  expect([among.withheld, [...among.words, ...among.rarer].includes("queer")]).toEqual([1, false]);
  expect(solved("quxxx:GGBBB", lists).boards[0]).toMatchObject({
    words: ["queer"],
    lastResort: true,
  });
});

test("people get Wordle's odds only where the puzzle could be Wordle", () => {
  const odds = (options, boards = 1, asked?) => oddsFor(readPuzzle("", options), boards, asked);
  expect([odds({}), odds({ length: 6 }), odds({ rule: "durdle" }), odds({}, 2)]).toEqual([
    "wordle",
    ...Array(3).fill("even"),
  ]);
  expect(errorOf(() => odds({ length: 6 }, 1, "wordle")).message).toContain("five letters");
  expect(errorOf(() => odds({}, 1, "odd")).message).toContain("even or wordle");
});

const MODEL = { repeats: 0.1, appeal: { ...byTier(() => 10), commonSecret: 1000, spoken: 250 } };

test.each([0, 180, 2000, 50_000])(
  "with %i days unknown, the chances add up to at most 1",
  (days) => {
    const unused = byTier(() => 500);
    const { used, other } = chancesBy(MODEL, { unused, used: 100, unknownDays: days });
    const total = 100 * used + sumOver((tier) => unused[tier] * other[tier]);
    expect(total).toBeLessThan(1.000001);
    if (days <= 2000) expect(total).toBeCloseTo(1);
  },
);

test("the fit finds the habits of a made-up editor", () => {
  const random = randomFrom(7);
  const tiers = new Map(
    FILLERS.concat(FILLERS.map((w) => `${w}!`)).map((w) => [w, w[5] ? "spoken" : "commonSecret"]),
  );
  const fresh = [...tiers.keys()];
  const answers = [];
  while (answers.length < 1000) {
    const at = Math.floor(random() * fresh.length);
    if (answers.length > 0 && random() < 0.1) answers.push(answers[0]);
    else {
      let pick = at;
      while (fresh[pick][5] && random() > 0.25) pick = Math.floor(random() * fresh.length);
      answers.push(...fresh.splice(pick, 1));
    }
  }
  const { repeats, appeal } = fitModel(answers, tiers);
  expect(Math.abs(repeats - 0.1)).toBeLessThan(0.04);
  expect(appeal.commonSecret).toBe(1000);
  expect(Math.abs(appeal.spoken - 250)).toBeLessThan(80);
});
