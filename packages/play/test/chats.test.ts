import { readFileSync } from "node:fs";
import { deal, GAMES, setUp } from "@wordie/core";
import { loadTranslator, shareOfPeriod, english as t } from "@wordie/messages";
import * as shelf from "@wordie/words";
import { describe, expect, test } from "vitest";
import { resultToShare } from "../src/game/index.ts";
import { leagueTable, periodNames } from "../src/league/league.ts";
import {
  historyIn,
  importHistory,
  leagueResultsIn,
  playerNamed,
  readImport,
} from "../src/results/import.ts";
import { resultFiguresIn } from "../src/results/index.ts";
import { openWindow } from "./platform.ts";

const TODAY = "2026-12-30";
const decode = (bytes) => new TextDecoder().decode(bytes);
const file = (name) => readFileSync(new URL(`fixtures/chats/${name}`, import.meta.url));
const resultsOf = (bytes) => leagueResultsIn(t, historyIn(t, Buffer.from(bytes), decode, TODAY));
const standings = ({ players }) =>
  players.map(({ name, played, score }) => `${name} ${played} ${score}`);

const ONE_EACH = ["Ann Lee 1 3", "Bob Ray 1 5"];
const TWO_EACH = ["Ann Lee 2 3.5", "Bob Ray 2 3.5"];
const EXPORTS = [
  ...["telegram", "slack", "messenger", "records"].map((name) => `${name}.json`),
  ...["discord.csv", "scores.csv", "remark.txt"],
];

describe("a chat's file", () => {
  test.each([
    ...["mention", "quote", "reaction"].map((name) => [`${name}.txt`, "wordle", ONE_EACH]),
    ...EXPORTS.map((name) => [name, "wordle", TWO_EACH]),
    ["discord-recap.txt", "wordle", ["Ann Lee 1 3", "Bob Ray 1 5", "Cy 1 5", "Di 1 7"]],
    ["other-language.txt", "palabra", TWO_EACH],
    ["wordie-shares.txt", "wordie", ["Ann Lee 1 2", "Bob Ray 1 4"]],
  ])("%s gives a table of %s", (name, game, players) => {
    const { results, problems } = resultsOf(file(name));
    const table = leagueTable(t, results);
    const from = game === "wordie" ? "2026-12-29" : "2025-07-28";
    expect([table.games, table.from, standings(table), problems]).toEqual([
      [game],
      from,
      players,
      [],
    ]);
  });

  test.each(EXPORTS)("%s asks who the player is, and keeps only their games", async (name) => {
    const { archive } = openWindow();
    const history = readImport(t, file(name), decode, TODAY);
    expect(() => playerNamed(t, history)).toThrow("--as NAME");
    await importHistory(t, archive, history, TODAY, { name: playerNamed(t, history, "bob") });
    expect((await resultFiguresIn(t, archive, TODAY)).history).toMatchObject([
      { number: 1501, turns: 2 },
      { number: 1500, turns: 5 },
    ]);
  });

  test("another game is never imported as the Times' Wordle", () => {
    const spanish = file("other-language.txt");
    expect(() => readImport(t, spanish, decode, TODAY)).toThrow("4 results of other games");
    const both = readImport(t, Buffer.concat([file("mention.txt"), spanish]), decode, TODAY);
    expect(both.posts.map(({ number }) => number)).toEqual([1500, 1500]);
    expect(both.problems).toEqual([expect.stringContaining("other games")]);
  });
});

describe("the table", () => {
  // Puzzle 1500 is that of Monday 28 July 2025.
  const { results } = resultsOf(`Ann: Wordle 1499 2/6
    Ann: Wordle 1500 3/6
    Bo: Wordle 1500 4/6
    Bo: Wordle 1506 X/6
    Ann: Wordle 1507 6/6
    Ann: #SUTOM #1298 -/6
    Ann: Le Mot (@WordleFR) #1296 💀/6
    Ann: joguei term.ooo #1303 *2/6 🔥 1
    Ann: Wördl 1500 4/6 🔥1
    Ann: Wordle (ES) #1299 5/6
    Ann: Durdle #3 9/∞
    Bo: Durdle #3 X/∞`);
  const table = (choice) => leagueTable(t, results, choice);

  test.each([
    [{ day: true }, { day: "2025-08-04" }, ["Ann 1 6"]],
    [{ day: "2025-07-28" }, { day: "2025-07-28" }, ["Ann 1 3", "Bo 1 4"]],
    [{ week: true }, { week: "2025-08-04" }, ["Ann 1 6"]],
    [{ week: "2025-08-03" }, { week: "2025-07-28" }, ["Ann 1 3", "Bo 2 5.5"]],
    [{ week: "2025-W30" }, { week: "2025-07-21" }, ["Ann 1 2"]],
    [{ month: "2025-07" }, { month: "2025-07" }, ["Ann 2 2.5", "Bo 1 4"]],
    [{ game: "SUTOM" }, { from: "2025-07-28" }, ["Ann 1 7"]],
    [{ game: "le mot" }, { from: "2025-07-28" }, ["Ann 1 7"]],
    [{ game: "termo" }, { from: "2025-07-28" }, ["Ann 1 2"]],
    [{ game: "Wördl" }, { from: "2025-07-28" }, ["Ann 1 4"]],
    [{ game: "La palabra del dia" }, { from: "2025-07-28" }, ["Ann 1 5"]],
    [{ game: "durdle" }, { loss: 10 }, ["Ann 1 9", "Bo 1 10"]],
  ])("of %j", (choice, fields, players) => {
    expect(table(choice)).toMatchObject(fields);
    expect(standings(table(choice))).toEqual(players);
  });

  test("names its game and its periods", () => {
    expect(shareOfPeriod(t, table({ game: "sutom" }))).toMatch(/^SUTOM table, 2025-07-28\n/);
    expect(periodNames(results, "wordle", "week")).toEqual([
      "2025-08-04",
      "2025-07-28",
      "2025-07-21",
    ]);
  });

  test.each([
    [{ game: "nerdle" }, "Give wordle, durdle"],
    [{ day: "2025-07-30" }, "from 2025-07-27 to 2025-08-04"],
    [{ week: "soon" }, 'the week of "soon"'],
    [{ week: true, day: true }, "only one"],
  ])("of %j is refused", (choice, cause) => expect(() => table(choice)).toThrow(cause));
});

test.each(["en", "es", "fr", "de", "pt"])(
  "Wordie's own shares in %s are read, in squares and in words, with each language apart",
  async (locale) => {
    const own = await loadTranslator(locale);
    for (const name of GAMES) {
      for (const language of new Set(["en", locale])) {
        const dealt = await deal(setUp(name, { daily: true, language }, TODAY), {
          shelf,
          now: new Date(TODAY),
        });
        const isHangman = name === "hangman";
        const guesses = isHangman ? [...new Set(dealt.secrets[0])] : dealt.secrets;
        const game = { ...dealt, moves: guesses.map((guess) => ({ guess })) };
        for (const text of Object.values(resultToShare(own, game, {}))) {
          expect(resultsOf(`Ann: ${text}`).results).toEqual([
            {
              name: "Ann",
              game: language === "en" ? name : `${name}-${language}`,
              day: TODAY,
              won: true,
              turns: isHangman ? 0 : 1,
            },
          ]);
        }
      }
    }
  },
);
