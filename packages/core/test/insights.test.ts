import fc from "fast-check";
import { expect, test } from "vitest";
import { insightsOf, scheduleOf, tryOf } from "../src/coach/index.ts";
import { addDays } from "../src/index.ts";
import { wordleRules } from "../src/results/index.ts";
import "./games.ts";

const rules = wordleRules(false);
const FIRST = "2026-03-02";

/** A try at one position, so many days after the first. */
function tried(days: number, passed: boolean, more = {}) {
  const day = addDays(FIRST, days);
  const position = { rules, rows: [{ guess: "crane", marks: "BYBBG" }], from: "game-1" };
  return tryOf({
    ...position,
    day,
    playedAt: `${day}T08:00:00.000Z`,
    guess: "moist",
    passed,
    ...more,
  });
}

const dueAfter = (...tries) => [...scheduleOf(tries).values()].map(({ due }) => due);

test("a drill returns after 1, 3 and 7 days, and three passes in a row end it", () => {
  const tries = [tried(0, false), tried(1, true), tried(4, true), tried(11, true)];
  const days = tries.flatMap((_, i) => dueAfter(...tries.slice(0, i + 1)));
  expect(days).toEqual(["2026-03-03", "2026-03-06", "2026-03-13", null]);
  expect(dueAfter(...tries.slice(0, 3), tried(11, false))).toEqual(["2026-03-14"]);
});

test("neither a second try on one day nor an early pass moves a drill on", () => {
  const later = { playedAt: `${FIRST}T09:00:00.000Z` };
  expect(dueAfter(tried(0, false), tried(0, true, later))).toEqual(["2026-03-03"]);
  expect(dueAfter(tried(0, true), tried(1, true))).toEqual(["2026-03-05"]);
});

test("a generated drill returns only if it was missed", () => {
  expect(dueAfter(tried(0, true, { from: undefined }))).toEqual([null]);
  expect(dueAfter(tried(0, false, { from: undefined }))).toEqual(["2026-03-03"]);
});

test("two devices that pool their tries agree, in any order and with any repeats", () => {
  const anyTry = fc.tuple(fc.nat(15), fc.boolean()).map(([days, passed]) => tried(days, passed));
  fc.assert(
    fc.property(fc.array(anyTry), fc.array(anyTry), (phone, laptop) => {
      expect(dueAfter(...phone, ...laptop)).toEqual(dueAfter(...laptop, ...phone, ...laptop));
    }),
    { numRuns: 50 },
  );
});

/** A game a day, each with a par of 3.5, an opener that costs 0.1 and choices that cost 0.4. */
function finishedGames(count: number, change = (_: number) => ({})) {
  return Array.from({ length: count }, (_, i) => {
    const { turns = 4, won = true, grade = 70, mistakes = [] } = change(i);
    const opening = { guess: i % 3 ? "adieu" : "crane", left: 100, cost: 0.1 };
    const card = {
      grade,
      par: 3.5,
      opening,
      advised: { guess: "trace", left: 60 },
      wasted: 0.4,
      mistakes,
    };
    const letters = { guesses: [], secret: "perky" };
    return {
      id: `game-${i}`,
      day: addDays(FIRST, i),
      where: "here",
      rules,
      won,
      turns,
      letters,
      card,
    };
  });
}

test("with too few games, nothing is said of luck, habits or change", () => {
  const few = insightsOf(finishedGames(9));
  expect(few).toMatchObject({ average: 4, luck: null, habits: null, trend: { change: null } });
  expect(insightsOf(finishedGames(10))).toMatchObject({ luck: { verdict: "even" }, habits: [] });
});

test("luck is what the choices do not explain, and is named only when it is beyond chance", () => {
  const quick = insightsOf(finishedGames(20, (i) => ({ turns: i % 4 ? 3 : 4 }))).luck;
  expect(quick).toMatchObject({ taken: 3.25, luck: expect.closeTo(-0.75), verdict: "lucky" });
  const oneLoss = insightsOf(finishedGames(20, (i) => (i ? {} : { won: false, turns: 6 }))).luck;
  expect(oneLoss).toMatchObject({ taken: 4.25, luck: expect.closeTo(0.25), verdict: "even" });
  const givenUp = insightsOf(finishedGames(20, (i) => (i ? {} : { won: false, turns: 2 }))).luck;
  expect(givenUp).toMatchObject({ games: 19, taken: 4 });
});

test("skill is said to change only by more than its scatter", () => {
  const changeBy = (step) =>
    insightsOf(finishedGames(40, (i) => ({ grade: 50 + (i % 2) * 20 + (i < 20 ? 0 : step) }))).trend
      .change;
  expect(changeBy(10)).toEqual({ games: 20, from: 60, to: 70, verdict: "up" });
  expect([changeBy(3)?.verdict, changeBy(-10)?.verdict]).toEqual(["steady", "down"]);
});

test("a short history goes by weeks from Monday, and a long one by months", () => {
  const startsOf = (count) =>
    insightsOf(finishedGames(count)).trend.periods.map(({ start }) => start);
  expect(startsOf(8)).toEqual(["2026-03-02", "2026-03-09"]);
  expect(startsOf(85)).toEqual(["2026-03-01", "2026-04-01", "2026-05-01"]);
});

test("habits are ranked by their cost in all, and two mistakes are not a habit", () => {
  const mistake = (habit, cost) => ({ turn: 2, guess: "moist", advice: "perky", habit, cost });
  const mistakes = (i) => [
    mistake("grey", 0.2),
    ...(i < 3 ? [mistake("family", 1 + i / 10)] : []),
    ...(i < 2 ? [mistake("win", 3)] : []),
  ];
  expect(insightsOf(finishedGames(10, (i) => ({ mistakes: mistakes(i) }))).habits).toMatchObject([
    { habit: "family", turns: 3, perGame: expect.closeTo(0.33), example: { id: "game-2" } },
    { habit: "grey", turns: 10, cost: expect.closeTo(2) },
  ]);
});
