import { expect, test } from "vitest";
import {
  dailiesOf,
  giveUp,
  localDay,
  play,
  setUp,
  statistics,
  summarize,
  writeChallenge,
} from "../src/index.ts";
import { dealGame } from "./games.ts";

/** A game begun on a day of March 2026, and won in `turns`, lost, or left. */
async function played(options, result, [day, hour = 12], { turns = 1, name = "wordie" } = {}) {
  const now = new Date(2026, 2, day, hour);
  const session = await dealGame(name, options, { now, today: localDay(now) });
  session.play(...["salet", "threw", "parry"].slice(0, turns - 1));
  if (result === "won") session.play(...session.game.secrets);
  return summarize(result === "lost" ? giveUp(session.game, now) : session.game);
}

const DAILY = { daily: true };
const HARD_CHALLENGE = writeChallenge(setUp("wordie", { word: "crane", hard: true }, "2026-03-09"));
const statsOf = async (games, today = "2026-03-09") =>
  statistics((await Promise.all(games)).reverse(), "wordie", today);

test("games are counted by game and mode, with the spread of the wins", async () => {
  const stats = await statsOf([
    played({}, "won", [1], { turns: 3 }),
    played({}, "won", [2], { turns: 3 }),
    played({ hard: true }, "won", [3]),
    played({}, "lost", [4], { turns: 2 }),
    played({}, "playing", [5]),
    played({}, "playing", [6]),
    played({}, "won", [7], { name: "durdle" }),
  ]);
  expect(stats).toMatchObject({ played: 4, won: 3 });
  expect(stats.spread).toEqual({ 1: 1, 3: 2 });
  expect(Object.keys(stats.modes)).toEqual(["hard", "random"]);
  expect(stats.modes.random).toMatchObject({ played: 3, won: 2 });
  expect(stats.history.map(({ day }) => day.at(-1))).toEqual(["4", "3", "2", "1"]);
  expect(stats.unfinished.map(({ day }) => day.at(-1))).toEqual(["6", "5"]);
});

test.each([
  ["wordie", { daily: true, hard: true }, "daily"],
  ["wordie", { daily: "2026-03-08" }, "past-daily"],
  ["wordie", { word: "crane,perky" }, "word"],
  ["wordie", { challenge: HARD_CHALLENGE }, "challenge"],
  ["wordie", { evil: true, hard: true }, "evil"],
  ["durdle", { boards: 2 }, "boards-2"],
  ["wordie", { strict: true, hard: true }, "strict"],
  ["wordie", { seed: "1" }, "seed"],
  ["hangman", {}, "random"],
])("%s with %j is in the mode %s", async (name, options, mode) => {
  expect(summarize((await dealGame(name, options)).game).mode).toBe(mode);
});

test("Hangman's spread is of wrong guesses", async () => {
  const { game } = (await dealGame("hangman", { word: "ox", hints: false })).play("a", "o", "x");
  expect(statistics([summarize(game)], "hangman", "2026-03-09").spread).toEqual({ 1: 1 });
});

test("wins in a row ignore days off and unfinished games; only a loss ends them", async () => {
  const results = ["won", "won", "won", "lost", "won", "playing"];
  const stats = await statsOf([
    ...results.map((r, i) => played({}, r, [i + 1])),
    played(DAILY, "won", [9]),
  ]);
  expect(stats.winsInARow).toEqual({ current: 2, best: 3 });
});

test("chosen words, challenges and past dailies are in the history but change no streak", async () => {
  const stats = await statsOf([
    played(DAILY, "won", [7]),
    played(DAILY, "won", [9]),
    played({ daily: "2026-03-08" }, "won", [9, 14]),
    played({ word: "crane" }, "lost", [9, 15]),
    played({ challenge: HARD_CHALLENGE }, "lost", [9, 16]),
  ]);
  expect(stats.history).toHaveLength(5);
  expect(stats).toMatchObject({
    winsInARow: { current: 2, best: 2 },
    dayStreak: { current: 1, best: 1 },
  });
});

test.each([
  ["2026-03-09", 3],
  ["2026-03-10", 3],
  ["2026-03-11", 0],
])("three dailies won running are, on %s, a day streak of %i", async (today, current) => {
  const games = [1, 7, 8, 9].map((day) => played(DAILY, "won", [day]));
  expect((await statsOf(games, today)).dayStreak).toEqual({ current, best: 3 });
});

test("a lost daily ends the day streak, and a random game neither ends nor extends it", async () => {
  const won = [played(DAILY, "won", [7]), played({}, "lost", [7, 13]), played(DAILY, "won", [8])];
  expect((await statsOf([...won, played({}, "won", [9])])).dayStreak).toEqual({
    current: 2,
    best: 2,
  });
  expect((await statsOf([...won, played(DAILY, "lost", [9])])).dayStreak).toEqual({
    current: 0,
    best: 2,
  });
  expect((await statsOf([])).dayStreak).toEqual({ current: 0, best: 0 });
});

test("a daily won after midnight is its first day's, even if the next was finished first", async () => {
  const late = { now: new Date(2026, 2, 8, 23, 59), today: "2026-03-08" };
  const { game, lexicon } = await dealGame("wordie", DAILY, late);
  const won = summarize(play(game, game.secrets[0], lexicon, new Date(2026, 2, 9, 13)).game);
  expect([...dailiesOf([won], "wordie").keys()]).toEqual(["2026-03-08"]);
  const stats = await statsOf([won, played(DAILY, "won", [9])]);
  expect(stats.dayStreak.current).toBe(2);
  expect(stats.history[0]).toBe(won);
});

test("a daily played on two devices is kept twice, and the earlier finished one counts", async () => {
  const games = await Promise.all([
    played(DAILY, "playing", [9, 8]),
    played(DAILY, "playing", [9, 9]),
    played(DAILY, "lost", [9, 10]),
    played(DAILY, "won", [9, 11]),
    played(DAILY, "won", [9, 7], { name: "durdle" }),
    played({}, "playing", [9]),
  ]);
  expect(await statsOf(games)).toMatchObject({ played: 1, won: 0, history: { length: 2 } });
  expect([...dailiesOf(games.toReversed(), "wordie").values()]).toEqual([games[2]]);
  expect([...dailiesOf([games[1], games[0]], "wordie").values()]).toEqual([games[0]]);
});
