import { readFileSync } from "node:fs";
import { addDays } from "@wordie/core";
import { dayOfWordle } from "@wordie/core/results";
import { shareOfPeriod, english as t } from "@wordie/messages";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { leagueTable } from "../src/league/league.ts";
import {
  historyIn,
  importHistory,
  leagueResultsIn,
  playerNamed,
  readImport,
} from "../src/results/import.ts";
import {
  forgetResults,
  keepReviewed,
  resultFiguresIn,
  reviewInputOfResult,
} from "../src/results/index.ts";
import { reviewInputOfText } from "../src/review/index.ts";
import { allRecords, exportOf, readExport } from "../src/storage/index.ts";
import { openWindow } from "./platform.ts";

const TODAY = "2025-07-12";
const NOW = new Date(`${TODAY}T12:00`);
const decode = (bytes) => new TextDecoder().decode(bytes);
const file = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const historyOf = (text, today = TODAY) => readImport(t, Buffer.from(text), decode, today);
const resultsOf = (text) =>
  leagueResultsIn(t, historyIn(t, Buffer.from(text), decode, TODAY)).results;
/** "4X-3" is a win in four, a loss, a day off and a win in three. */
const posts = (name, first, scores) =>
  Array.from(scores, (score, i) =>
    score === "-" ? "" : `${name}: Wordle ${first + i} ${score}/6\n`,
  ).join("");

function newPlayer() {
  const room = openWindow();
  return {
    ...room,
    bring(text, name, today) {
      const history = historyOf(text, today);
      const player = playerNamed(t, history, name);
      return importHistory(t, room.archive, history, today ?? TODAY, player && { name: player });
    },
    keep: (typed, day, now = NOW) =>
      keepReviewed(t, room.archive, reviewInputOfText({ typed }, room).game, now, day),
    figures: (today = TODAY) => resultFiguresIn(t, room.archive, today),
    exported: async () => exportOf(await allRecords(room.archive)).text,
  };
}

describe("importing", () => {
  test.each([
    ["chat-android.txt", "Player A", { played: 2, won: 1, spread: { 4: 1 } }],
    ["chat-android.txt", "player b", { played: 1, won: 1, spread: { 3: 1 } }],
    ["chat-ios.txt", "Player A", { played: 1, average: 4, history: [{ day: "2025-02-03" }] }],
    ["chat-ios.txt", "Player B", { history: [{ marks: ["BBYYB", "YGBBB", "GGGGG"] }] }],
    [
      "nyt-state-v2.json",
      undefined,
      { played: 1, history: [{ day: "2025-07-10", secret: "perky" }] },
    ],
    ...["nyt-statistics.json", "nyt-legacy-stats.json"].map((name) => [
      name,
      undefined,
      { played: 50, won: 48, dayStreak: { best: 19 }, spread: { 2: 3, 3: 14, 4: 20, 5: 9, 6: 2 } },
    ]),
  ])("%s as %s gives its games, and changes nothing on a later day", async (name, as, figures) => {
    const player = newPlayer();
    await player.bring(file(name), as);
    expect(await player.figures()).toMatchObject(figures);
    const before = await player.exported();
    expect(await player.bring(file(name), as, addDays(TODAY, 3))).toMatchObject({
      added: 0,
      updated: 0,
    });
    expect(await player.exported()).toBe(before);
    expect(before).not.toMatch(/Player|nice|Knapp/);
    expect((await player.archive.catalog()).summaries).toEqual([]);
  });

  test("a chat asks who the player is, and takes a first name", () => {
    const history = historyOf(posts("Zoë Li 🌻", 1, "4") + posts("Bo", 1, "3"));
    expect(() => playerNamed(t, history)).toThrow('"Zoë Li 🌻" and "Bo"');
    expect(() => playerNamed(t, history, "Cy")).toThrow('"Cy" posted no result');
    expect(["zoe", "Zoë Li"].map((name) => playerNamed(t, history, name))).toEqual([
      "Zoë Li 🌻",
      "Zoë Li 🌻",
    ]);
  });

  test("a puzzle that is still to come is left out, and said to be", () => {
    const { posts: kept, problems } = historyOf(posts("Ann", 1484, "444"));
    expect([kept.length, problems]).toEqual([2, [expect.stringContaining("still to come")]]);
  });

  test("two scores for a puzzle, with no names to tell them apart, bring a warning", () => {
    const { problems } = historyOf("Wordle 9 4/6\nWordle 9 3/6\nWordle 8 2/6\nWordle 8 2/6");
    expect(problems).toEqual([expect.stringContaining("1 puzzle has two different scores")]);
  });

  test("totals are added only to the games after them, which carry on their streak", async () => {
    const player = newPlayer();
    await player.bring(posts("Ann", 1480, "34435"));
    await player.bring(file("nyt-legacy-stats.json"));
    expect(await player.figures()).toMatchObject({
      played: 52,
      won: 50,
      dayStreak: { current: 6, best: 19 },
    });
    expect((await player.figures("2025-07-14")).dayStreak.current).toBe(0);
  });

  test("the order of imports changes no figure", async () => {
    const files = ["nyt-statistics.json", "nyt-legacy-stats.json", "nyt-state-v2.json"].map(file);
    const texts = [...files, posts("Ann", 1481, "X43")];
    const property = fc.asyncProperty(
      fc.shuffledSubarray(texts, { minLength: 4 }),
      async (order) => {
        const player = newPlayer();
        for (const text of order) await player.bring(text);
        expect(await player.figures()).toMatchObject({
          played: 51,
          won: 49,
          history: [{ turns: 3 }, { secret: "perky" }, { won: false }],
        });
      },
    );
    await fc.assert(property, { seed: 12, numRuns: 30 });
  });

  test("a result that is posted again without its star is the same game", async () => {
    const player = newPlayer();
    await player.bring(file("chat-android.txt"), "Player A");
    expect(await player.bring(file("chat-ios.txt"), "Player A")).toMatchObject({ unchanged: 1 });
  });

  test("a store that is full says so", async () => {
    const player = newPlayer();
    player.store.full = true;
    expect((await player.bring(posts("Ann", 1, "4"))).unsaved).toContain("the store is full");
  });
});

describe("keeping a reviewed game", () => {
  test("its letters replace the day's grid, open its review, and travel in an export", async () => {
    const [player, other] = [newPlayer(), newPlayer()];
    await player.bring("Wordle 1,482 2/6");
    expect((await player.keep("crane perky", dayOfWordle(1482))).kind).toBe("updated");
    expect((await player.keep("crane perky", dayOfWordle(1482), new Date(+NOW + 1))).kind).toBe(
      "unchanged",
    );
    expect(await player.bring("Wordle 1,482 2/6")).toMatchObject({ unchanged: 1 });
    await other.archive.keep(readExport(await player.exported()).extras);
    const { played, history } = await other.figures();
    expect([played, history[0].canReview]).toEqual([1, true]);
    const { game } = await reviewInputOfResult(other.archive, history[0].id, other);
    expect([game.secrets, game.moves]).toEqual([
      ["perky"],
      [{ guess: "crane" }, { guess: "perky" }],
    ]);
  });

  test("forgetting it does not bring the grid back", async () => {
    const player = newPlayer();
    await player.bring(posts("Ann", 1481, "32"));
    await player.keep("crane perky", dayOfWordle(1482));
    await forgetResults(player.archive, [(await player.figures()).history[0].id]);
    expect((await player.figures()).history).toMatchObject([{ number: 1481 }]);
  });

  test.each(["2025-02-30", "2025-07-14"])("it cannot be of %s", async (day) => {
    const player = newPlayer();
    expect((await player.keep("crane perky", day)).kind).toBe("refused");
    expect((await player.figures()).played).toBe(0);
  });
});

describe("the league", () => {
  // Puzzle 1323 is that of 1 February 2025.
  const results = resultsOf(
    posts("Ann", 1321, "34X43") +
      posts("Bo", 1321, "44-24") +
      posts("Cy", 1325, "1") +
      posts("Bo", 1321, "1"),
  );
  const league = leagueTable(t, results);

  test("it ranks by score, counts a player's first post, and puts a rare player last", () => {
    expect(league.players).toMatchObject([
      {
        name: "Bo",
        played: 4,
        won: 4,
        average: 3.5,
        score: 3.5,
        dayStreak: { current: 2, best: 2 },
      },
      { name: "Ann", played: 5, won: 4, average: 3.5, score: 4.2 },
      { name: "Cy", regular: false },
    ]);
    expect(league.players[0].against[0]).toEqual({ name: "Ann", wins: 1, draws: 1, losses: 2 });
  });

  test("each month has a table of its own, to paste back", () => {
    expect(league.months.map(({ month }) => month)).toEqual(["2025-02", "2025-01"]);
    expect(
      shareOfPeriod(t, leagueTable(t, results, { month: "2025-01" }))
        .split("\n")
        .slice(0, 3),
    ).toEqual([
      "Wordle table, 2025-01-30 to 2025-01-31",
      "🥇 Ann: 3.50 (2 of 2 won, best streak 2)",
      "🥈 Bo: 4.00 (2 of 2 won, best streak 2)",
    ]);
    expect(() => leagueTable(t, results, { month: "March" })).toThrow("from 2025-01 to 2025-02");
  });

  test.each([
    ["hello", "No Wordle result"],
    ["Wordle 1,325 4/6", "Put a name before each"],
  ])("%j is refused", (text, cause) => {
    expect(() => resultsOf(text)).toThrow(cause);
  });
});
