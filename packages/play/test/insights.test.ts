import { addDays, score } from "@wordie/core";
import { HABITS, review } from "@wordie/core/coach";
import { resultOf, wordleRules } from "@wordie/core/results";
import { english as t } from "@wordie/messages";
import * as words from "@wordie/words";
import { expect, test } from "vitest";
import { COMMON, dealGame, shelfOf } from "../../core/test/games.ts";
import { Grades, reportOf } from "../src/insights/index.ts";
import { drillAgain, openRound, tallyAt } from "../src/practice/index.ts";
import { reviewInputOfGame, reviewInputOfText } from "../src/review/index.ts";
import { coach, openWindow } from "./platform.ts";

const DAY = 86_400_000;
const shelf = shelfOf({ rare: "salet fling flims champ blimp".split(" ") });

/** A player's device, with a count of the games that its coach was asked to grade. */
function openInsightsPlatform(changes = {}) {
  const platform = {
    ...openWindow(undefined, { shelf }),
    asked: 0,
    cached: undefined,
    cache: {
      read: async () => platform.cached,
      async write(text) {
        platform.cached = text;
      },
    },
    coach: {
      run(job, hear) {
        if (!job.question.anyWord) platform.asked++;
        return coach.run(job, hear);
      },
    },
    ...changes,
  };
  return platform;
}

/** Saves a random game whose secret is its last guess. */
async function play(platform, guesses: string, { rules = {}, ...changes } = {}) {
  const { game: dealt } = await dealGame("wordie", { turns: 6 }, { shelf });
  const moves = guesses.split(" ").map((guess) => ({ guess }));
  const own = { secrets: [moves.at(-1).guess], rules: { ...dealt.rules, ...rules }, moves };
  const game = { ...dealt, ...own, ...changes };
  await platform.archive.save(game);
  return game;
}

async function graded(platform, watch = {}) {
  const book = await Grades.open(platform);
  const failure = await book.grade(book.games, watch);
  return { ...reportOf(book), failure, games: book.games };
}

const rowsOf = (drill) => drill.view.boards[0].rows.map(({ guess }) => guess).join(" ");

const FAMILY = "about night right light tight";

test.each([
  ["family", FAMILY],
  ["win", "there blimp other"],
  ["grey", "blimp hatch catch match watch"],
  ["clue", "there threw other"],
])("the habit %s is seen in %s", async (habit, guesses) => {
  const platform = openInsightsPlatform({
    shelf: shelfOf({ rare: ["salet", "blimp", "flims", "threw"] }),
  });
  await play(platform, guesses);
  const [{ card }] = (await graded(platform)).games;
  expect(card.mistakes.map((mistake) => mistake.habit)).toContain(habit);
});

test("insights count each finished one-board game once, and a bare grid only in the average", async () => {
  const platform = openInsightsPlatform();
  await play(platform, "about perky");
  const seeded = { source: { kind: "seed", seed: "1" } };
  await play(platform, "about crane shake", seeded);
  await play(platform, "shake", { ...seeded, playedAt: "2026-03-10T12:00:00.000Z" });
  await play(platform, "perky", { source: { kind: "word" } });
  await play(platform, "about", { secrets: ["perky"] });
  await play(platform, "about perky", { rules: { evil: true } });
  await play(platform, "game tree", { rules: { length: 4 } });
  const elsewhere = { rules: wordleRules(false), won: true };
  await platform.archive.keep([
    resultOf({ ...elsewhere, day: "2026-03-01", turns: 5 }),
    resultOf({
      ...elsewhere,
      day: "2026-03-02",
      turns: 2,
      guesses: ["about", "night"],
      secret: "night",
    }),
  ]);
  expect(await graded(platform)).toMatchObject({
    played: 4,
    graded: 3,
    average: 3,
    openers: [{ guess: "about", games: 3 }],
    variants: [
      { name: "wordle-5", games: 4 },
      { name: "wordle-4", games: 1 },
    ],
  });
  expect(reportOf(await Grades.open(platform), { where: "elsewhere" }).average).toBe(3.5);
});

test("a game is graded once, and again only if it, its words or the cache changes", async () => {
  const platform = openInsightsPlatform();
  await play(platform, FAMILY);
  await play(platform, "about perky");
  const asked = async () => {
    platform.asked = 0;
    return { skill: (await graded(platform)).skill, asked: platform.asked };
  };
  const { skill } = await asked();
  expect(await asked()).toEqual({ skill, asked: 0 });
  platform.cached = platform.cached.replace('"grade":', '"grade":1');
  expect(await asked()).toEqual({ skill, asked: 2 });
  platform.store.records[1].moves.unshift({ guess: "crane" });
  expect((await asked()).asked).toBe(1);
  platform.shelf = { ...shelf, loadPast: async () => ["crane"] };
  expect((await asked()).asked).toBe(0);
  platform.shelf = shelfOf({ common: [...COMMON, "bight"] });
  expect((await asked()).asked).toBe(2);
});

test("a game played elsewhere is graded again when its morning becomes known, and not daily", async () => {
  const dayOf = (n) => addDays("2021-06-19", n);
  const earlier = (await words.loadCommon(5)).filter((word) => !word.endsWith("ony"));
  const answers = [...earlier.slice(0, 100), "ebony", "peony", ...earlier.slice(100, 200)];
  const knowing = (count, isDated) => {
    const past = answers.slice(0, count);
    const days = isDated ? Object.fromEntries(past.map((word, n) => [dayOf(n), word])) : {};
    const through = dayOf(count - 1);
    return { ...words, loadPast: async () => past, loadPastDays: async () => ({ through, days }) };
  };
  const platform = openInsightsPlatform();
  const guesses = ["irony", "ebony", "peony"];
  const marks = guesses.map((guess) => score(guess, "peony"));
  const game = { day: dayOf(101), rules: wordleRules(false), won: true, turns: 3, marks };
  await platform.archive.keep([resultOf({ ...game, guesses, secret: "peony" })]);
  const askedUnder = async (shelf) => {
    Object.assign(platform, { shelf, asked: 0 });
    await graded(platform);
    return platform.asked;
  };
  expect(await askedUnder(knowing(200, false))).toBe(1);
  expect(await askedUnder(knowing(201, false))).toBe(0);
  expect(await askedUnder(knowing(201, true))).toBe(1);
  expect(await askedUnder(knowing(202, true))).toBe(0);
  const [{ card }] = (await graded(platform)).games;
  const input = reviewInputOfText({ typed: guesses.join(" "), on: dayOf(101) }, platform);
  expect(card.grade).toBe(review(input.game, await input.loadLists()).grade);
});

test("grading that is stopped keeps what it had, the latest games first", async () => {
  const platform = openInsightsPlatform();
  for (const day of [1, 2, 3]) await play(platform, FAMILY, { day: addDays("2026-03-01", day) });
  const stop = new AbortController();
  await graded(platform, { signal: stop.signal, onProgress: (done) => done === 1 && stop.abort() });
  const { games } = await Grades.open(platform);
  expect(games.map(({ card }) => card !== undefined)).toEqual([false, false, true]);
});

test("a coach that cannot start is named once, and the average is still told", async () => {
  const platform = openInsightsPlatform({ coach: { run: () => Promise.reject(new Error()) } });
  await play(platform, "about perky");
  const failure = { message: expect.stringContaining("The coach did not load") };
  expect(await graded(platform)).toMatchObject({ failure, average: 2, waiting: 1 });
});

test("the worst turn is drilled, comes back until it is learnt, and changes no statistics", async () => {
  const platform = openInsightsPlatform();
  const game = await play(platform, "there threw other");
  const before = await platform.archive.catalog();
  const first = await (await openRound(t, platform)).next();
  expect(first).toMatchObject({ from: game.id, origin: { kind: "own", played: "threw" } });
  expect(JSON.stringify(first)).not.toContain("other");
  expect(await first.answer("zzzzz")).toMatchObject({ kind: "refused", reason: "unknown-word" });
  expect(await first.answer("about")).toMatchObject({ passed: false, returnsIn: 1 });
  expect((await openRound(t, platform)).before).toBe(1);
  const waits = [];
  for (const days of [1, 3, 7]) {
    platform.clock.time += days * DAY;
    const drill = await (await openRound(t, platform)).next();
    expect([drill.origin.kind, rowsOf(drill)]).toEqual(["returning", "there"]);
    waits.push((await drill.answer(" OTHER ")).returnsIn);
  }
  expect(waits).toEqual([3, 7, null]);
  expect(await tallyAt(platform)).toEqual({ tried: 1, passed: 1, waiting: 0, next: null });
  expect(await platform.archive.catalog()).toEqual(before);
});

test("a turn tried again keeps its game's rules, and gets the grade that the review gave", async () => {
  const platform = openInsightsPlatform();
  const game = await play(platform, FAMILY, { rules: { hard: true } });
  const drill = await drillAgain(t, platform, reviewInputOfGame(game, platform), "3");
  expect(rowsOf(drill)).toBe("about night");
  expect(await drill.answer("flims")).toMatchObject({ kind: "refused", reason: "hard-mode" });
  const typed = reviewInputOfText({ typed: FAMILY, odds: "even" }, platform);
  expect(await (await drillAgain(t, platform, typed, "3")).answer("flims")).toMatchObject({
    passed: true,
  });
  for (const turn of ["1", "6", "two"]) {
    await expect(drillAgain(t, platform, typed, turn)).rejects.toThrow(
      "Choose a turn from 2 to 5.",
    );
  }
});

test("a drill is played in its game's own alphabet", async () => {
  const spanish = "sueño dueño señor otoño niñez".split(" ");
  const platform = openInsightsPlatform({ shelf: shelfOf({ common: spanish, rare: [] }) });
  const language = { code: "es", alphabet: "abcdefghijklmnñopqrstuvwxyz" };
  await play(platform, "sueño señor dueño", { version: 2, rules: { language } });
  const drill = await (await openRound(t, platform)).next();
  expect(rowsOf(drill)).toBe("sueño");
  expect(await drill.answer("DUEÑO")).toMatchObject({ passed: true, turn: { guess: "dueño" } });
});

test("a newcomer gets five drills a day, of every theme, and the coach's word passes each", async () => {
  const platform = openInsightsPlatform({ shelf: words });
  const other = openInsightsPlatform({ shelf: words });
  const [round, same] = [await openRound(t, platform), await openRound(t, other)];
  const themes = [];
  for (let drill = await round.next(); drill; drill = await round.next()) {
    themes.push(drill.origin.theme);
    const { turn } = await drill.answer("fuzzy");
    const { rows } = drill.view.boards[0];
    expect(
      turn.left.every((word) => rows.every((row) => score(row.guess, word) === row.marks)),
    ).toBe(true);
    expect(await (await same.next()).answer(turn.advice)).toMatchObject({
      passed: true,
      due: null,
    });
  }
  expect(themes).toEqual([...HABITS, HABITS[0]]);
  expect(await (await openRound(t, platform)).next()).toBeUndefined();
  expect((await (await openRound(t, platform, { theme: "win" })).next()).fits).toBe(2);
});
