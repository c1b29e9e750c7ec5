import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { addDays, score } from "@wordie/core";
import { dayOfWordle } from "@wordie/core/results";
import { COPY_FROM_TIMES, english as t } from "@wordie/messages";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseText, reviewStep } from "../src/game-reader/index.ts";
import {
  importedAsAnother,
  importHistory,
  importRecords,
  playerNamed,
  readImport,
  undoImport,
} from "../src/results/import.ts";
import { forgetResults, keepParsedGame, resultFiguresIn } from "../src/results/index.ts";
import { enteredAfter, reviewInputOfText } from "../src/review/index.ts";
import { allRecords, exportOf } from "../src/storage/index.ts";
import { openWindow } from "./platform.ts";

/** The day of Wordle 2,019. */
const TODAY = "2026-12-29";
const file = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const read = (text) => readImport(t, Buffer.from(text), (bytes) => `${Buffer.from(bytes)}`, TODAY);
const SQUARES = { B: "⬛", Y: "🟨", G: "🟩" };

/** What the Share button gives for a won game, with its words beside the squares if wanted. */
function shareOf(number, typed, { star = "", words = false } = {}) {
  const guesses = typed.split(" ");
  const rows = guesses.map((guess) => {
    const squares = [...score(guess, guesses.at(-1))].map((mark) => SQUARES[mark]).join("");
    return words ? `${squares} ${guess.toUpperCase()}` : squares;
  });
  return `Wordle ${number} ${guesses.length}/6${star}\n\n${rows.join("\n")}\n`;
}

function newPlayer() {
  const room = openWindow();
  const { archive } = room;
  let seconds = 0;
  function keepGame(parsed, { day, on = TODAY, word } = {}) {
    const { fields } = reviewStep(t, parsed, { word });
    const clock = () => new Date(+new Date(`${on}T12:00`) + 1000 * seconds++);
    const game = fields && reviewInputOfText(fields, room).game;
    return keepParsedGame(t, { archive, clock }, { parsed, game }, day);
  }
  return {
    ...room,
    keepGame,
    keep: (text, options) => keepGame(parseText(text), options),
    bring(text, name, replace) {
      const found = read(text);
      if ("games" in found) return importRecords(t, archive, found, TODAY);
      return importHistory(t, archive, found, TODAY, name && { name, replace });
    },
    undo: () => undoImport(t, archive),
    forget: (...ids) => forgetResults(archive, ids),
    figures: () => resultFiguresIn(t, archive, TODAY),
    games: async () => (await resultFiguresIn(t, archive, TODAY)).history,
    exported: async () => exportOf(await allRecords(archive)).text,
  };
}

describe("results that disagree", () => {
  test("a guessed day does not displace a known result, and a named day is taken", async () => {
    const player = newPlayer();
    await player.bring(file("lost-2019.txt"));
    const before = await player.exported();
    expect(await player.keep("crane moist perky")).toEqual({
      kind: "clash",
      message: expect.stringContaining(`${TODAY}: a loss`),
    });
    expect(await player.exported()).toBe(before);
    await player.keep("crane moist perky", { day: "2026-12-28" });
    expect(await player.games()).toMatchObject([{ won: false }, { won: true, day: "2026-12-28" }]);
  });

  test("a numbered result is stored beside a guess, ends the streak, and outlives it", async () => {
    const player = newPlayer();
    await player.keep("crane moist perky");
    expect(await player.bring(file("lost-2019.txt"))).toMatchObject({
      added: 1,
      problems: [expect.stringContaining("kept by hand")],
    });
    expect(await player.figures()).toMatchObject({ played: 2, won: 1, dayStreak: { best: 0 } });
    await player.forget((await player.games()).find(({ won }) => won).id);
    expect(await player.games()).toMatchObject([{ number: 2019, won: false }]);
  });

  test("colours alone tell two games apart", async () => {
    const player = newPlayer();
    await player.bring(shareOf(2019, "slate about perky"));
    expect((await player.keep("crane moist perky")).kind).toBe("clash");
    expect((await player.keep("slate about perky")).kind).toBe("updated");
  });

  test.each([
    [3, 5],
    [5, 3],
  ])("of the scores %i and %i for a puzzle, the first import's stands", async (first, second) => {
    const [player, other, third] = [newPlayer(), newPlayer(), newPlayer()];
    const problems = [expect.stringContaining("earlier result stands")];
    for (const one of [player, third]) await one.bring(`Wordle 2,000 ${first}/6`);
    await other.bring(`Wordle 2,000 ${second}/6`);
    expect(await player.bring(`Wordle 2,000 ${second}/6`)).toMatchObject({ added: 0, problems });
    expect(await third.bring(await other.exported())).toMatchObject({ problems });
    for (const one of [player, third]) {
      expect(await one.games()).toMatchObject([{ turns: first }]);
      await one.forget((await one.games())[0].id);
      expect(await one.games()).toMatchObject([{ turns: second }]);
    }
  });
});

describe("a correction", () => {
  const LOST = "crane moist berry jerky derby ferry";

  test("the same guesses are already kept, moved or mended", async () => {
    const player = newPlayer();
    const keep = async (options) => (await player.keep(LOST, { word: "perky", ...options })).kind;
    expect(await keep({ on: "2026-12-28" })).toBe("added");
    expect(await keep()).toBe("unchanged");
    expect(await player.games()).toMatchObject([{ day: "2026-12-28" }]);
    expect(await keep({ day: "2026-12-20" })).toBe("updated");
    expect(await keep({ word: "merry" })).toBe("updated");
    expect(await player.games()).toMatchObject([{ day: "2026-12-20", secret: "merry" }]);
  });

  test("the same guesses count once when two devices guessed two days", async () => {
    const [phone, laptop] = [newPlayer(), newPlayer()];
    await phone.keep("crane moist perky", { on: "2026-12-28" });
    await laptop.keep("crane moist perky");
    await laptop.bring(await phone.exported());
    expect(await laptop.games()).toMatchObject([{ day: "2026-12-28" }]);
  });

  test("a puzzle's number holds its guesses to its day", async () => {
    const player = newPlayer();
    await player.keep(file("wordle-1226.txt"));
    expect((await player.keep("crane salon handy sandy")).kind).toBe("unchanged");
    expect((await player.keep("crane salon handy sandy", { day: TODAY })).kind).toBe("refused");
    expect(await player.games()).toMatchObject([{ number: 1226, day: dayOfWordle(1226) }]);
  });

  test("one word put right in the form keeps the result's day and hard mode", async () => {
    const player = newPlayer();
    const send = (before, typed) =>
      enteredAfter(t, before, { typed, word: "", isWordNew: false }, {});
    const worded = send(
      send(undefined, shareOf(1482, "moist jerky perky", { star: "*" })),
      "moist jerky perky",
    );
    await player.keepGame(worded.parsed);
    expect((await player.keepGame(send(worded, "moult jerky perky").parsed)).kind).toBe("updated");
    expect((await player.keep("joust jerky perky")).kind).toBe("updated");
    expect(await player.games()).toMatchObject([
      {
        day: "2025-07-10",
        number: 1482,
        rules: { hard: true },
        guesses: ["joust", "jerky", "perky"],
      },
    ]);
  });
});

describe("undoing an import", () => {
  const CHAT =
    "Ann: Wordle 2,001 4/6\nBob: Wordle 2,001 3/6\nBob: Wordle 2,002 X/6\nAnn: Wordle 2,003 2/6";

  test("another name in the same chat replaces the first, and no name is stored", async () => {
    const player = newPlayer();
    await player.bring(CHAT, "Bob");
    const longer = `${CHAT}\nBob: Wordle 2,004 5/6`;
    expect(await importedAsAnother(player.archive, read(longer), "Bob")).toBeUndefined();
    expect(await importedAsAnother(player.archive, read(longer), "Ann")).toMatchObject({
      name: "Bob",
    });
    await player.bring(longer, "Ann", true);
    expect(await player.games()).toMatchObject([{ turns: 2 }, { turns: 4 }]);
    expect(JSON.stringify(await player.store.extras("import"))).not.toMatch(/Ann|Bob/);
    expect(await player.exported()).not.toMatch(/Ann|Bob|import/);
    expect(await player.undo()).toMatchObject({ forgotten: 2 });
    await expect(player.undo()).rejects.toThrow("no import to undo");
  });

  test("names above the results are asked about", () => {
    const history = read("Ann\nWordle 1,325 4/6\nBob\nWordle 1,326 2/6");
    expect(() => playerNamed(t, history)).toThrow('"Ann" and "Bob"');
  });

  test("an export's games and edits go, and what was played here stays", async () => {
    const [here, there] = [newPlayer(), newPlayer()];
    const play = async (player, word, ...guesses) => {
      await player.open({ word });
      await player.play(...guesses);
    };
    await play(here, "perky", "perky");
    await here.keep("crane moist perky", { day: "2026-12-01" });
    await there.bring(await here.exported());
    await there.keep("crane moist perky", { day: "2026-12-02" });
    await there.bring(file("totals-2023.json"));
    await play(there, "moist", "moist");
    await play(there, "berry", "crane");
    await here.bring(await there.exported());
    expect(await here.games()).toMatchObject([{ day: "2026-12-02" }]);
    const begun = await here.archive.latest("unfinished");
    await here.archive.save({ ...begun, moves: [...begun.moves, { guess: "berry" }] });

    expect(await here.undo()).toMatchObject({ games: 1, gamesKept: 1, totals: true });
    const { games } = await here.archive.everything();
    expect(games.flatMap(({ secrets }) => secrets).sort()).toEqual(["berry", "perky"]);
    expect(await here.figures()).toMatchObject({ played: 1, history: [{ day: "2026-12-01" }] });
  });

  async function importedThenCorrected() {
    const [here, there] = [newPlayer(), newPlayer()];
    for (const day of ["2026-12-01", "2026-12-02", "2026-12-03"]) {
      await there.keep("crane moist perky", { day });
      await here.bring(await there.exported());
    }
    return here;
  }

  test("corrections go one by one, and then what they corrected", async () => {
    const player = await importedThenCorrected();
    for (const days of [["2026-12-02"], ["2026-12-01"], []]) {
      await player.undo();
      expect((await player.games()).map(({ day }) => day)).toEqual(days);
    }
  });

  test("a game that was forgotten since its correction came stays forgotten", async () => {
    const player = await importedThenCorrected();
    await player.forget((await player.games())[0].id);
    await player.undo();
    expect(await player.games()).toEqual([]);
  });
});

describe("the Times", () => {
  test.each([
    ["totals-2023.json", "totals-2026.json"],
    ["totals-2026.json", "totals-2023.json"],
  ])("%s and %s are added together", async (first, second) => {
    const player = newPlayer();
    await player.bring(file(first));
    expect((await player.bring(file(second))).totals.added).toBe(true);
    expect((await player.bring(file(first))).totals.added).toBe(false);
    expect(await player.figures()).toMatchObject({
      played: 500,
      spread: { 3: 200, 4: 300 },
      dayStreak: { current: 200, best: 200 },
    });
  });

  test("undoing totals speaks of no games", async () => {
    const player = newPlayer();
    await player.bring(file("totals-2023.json"));
    expect((await player.undo()).done).toBe(`Undid the import of ${TODAY}. Forgot your totals.`);
  });

  test("only old totals are called old", async () => {
    const { bring } = newPlayer();
    const [old, recent] = [
      await bring(file("totals-2023.json")),
      await bring(file("totals-2026.json")),
    ];
    expect([old.warnings, old.problems]).toEqual([[expect.stringContaining("are old")], []]);
    expect(recent.warnings).toEqual([]);
  });

  test.each([
    ["signed in", async () => new Response(file("times-account.json")), 300, 12],
    ["signed out", async () => new Response("Forbidden", { status: 403 }), 50, 0],
  ])("the console's line gives the totals when %s", async (_, reply, played, current) => {
    const [stats] = Object.values(JSON.parse(file("nyt-legacy-stats.json")));
    const localStorage = { "wordle-legacy-stats-1": JSON.stringify(stats), other: "private" };
    const fetch = (path) => path.startsWith("/svc/games/state/wordleV2/latests") && reply();
    const page = { localStorage, fetch, copy: (text) => text };
    const copied = await runInNewContext(`(async () => ${COPY_FROM_TIMES})()`, page);
    const player = newPlayer();
    await player.bring(copied);
    expect(copied).not.toContain("private");
    expect(await player.figures()).toMatchObject({ played, dayStreak: { current } });
    expect(readFileSync(new URL("../../../docs/results.md", import.meta.url), "utf8")).toContain(
      COPY_FROM_TIMES,
    );
  });

  test("games from its archive are played, and make no streak", async () => {
    const player = newPlayer();
    await player.bring(file("times-archive.json"));
    expect(await player.figures()).toMatchObject({ played: 3, dayStreak: { current: 1, best: 1 } });
  });
});

test("in any mix of steps, only what is named is lost, and no game counts twice", async () => {
  // Ann always wins in three and Bob in two. The last three games are of no numbered puzzle.
  const ANSWERS = ["perky", "berry", "ferry", "derby", "merry", "jerky", "nerdy"];
  const [FIRST, PUZZLES] = [2000, [0, 1, 2, 3]];
  const wordsOf = (who, i, slip) =>
    `${who === "Ann" ? "crane " : ""}${slip ? "hoist" : "moist"} ${ANSWERS[i]}`;
  const [puzzle, who] = [fc.constantFrom(...PUZZLES), fc.constantFrom("Ann", "Bob")];
  const [some, slip] = [fc.subarray(PUZZLES, { minLength: 1 }), fc.boolean()];
  const step = (name, fields = {}) => fc.record({ name: fc.constant(name), ...fields });
  const daysAgo = fc.integer({ min: 0, max: 3 });
  const steps = fc.oneof(
    step("keep", { i: puzzle, slip: fc.constant(false) }),
    // Words that differ from the Times' own would be a second account of the puzzle.
    step("keep", { i: fc.constantFrom(2, 3), slip }),
    step("keepLoose", { i: fc.integer({ min: 4, max: 6 }), slip, daysAgo, isNamed: fc.boolean() }),
    step("chat", { who, some, replace: fc.boolean() }),
    step("times", { some: fc.subarray([0, 1], { minLength: 1 }) }),
    step("undo"),
    step("forget", { n: fc.nat(6) }),
  );

  async function check(plan) {
    const player = newPlayer();
    /** What each source has said of each game, and the imports with the reports that they hold. */
    let [reports, imports] = [[], []];
    const reportOf = (who, i, source) =>
      reports.find((one) => `${one.who}${one.i}${one.source}` === who + i + source);
    function add(who, some, source) {
      const fresh = some.filter((i) => !reportOf(who, i, source)).map((i) => ({ who, i, source }));
      reports.push(...fresh);
      if (fresh.length > 0 && source !== "hand")
        imports.push({ who, source, held: some.map((i) => reportOf(who, i, source)) });
    }
    function takeBack(undone) {
      imports = imports.filter((one) => !undone.includes(one));
      reports = reports.filter(
        (one) => one.source === "hand" || imports.some(({ held }) => held.includes(one)),
      );
    }
    const shown = async () =>
      (await player.games()).map(({ id, day, number, secret, turns }) => ({
        ...{ id, day, who: turns === 3 ? "Ann" : "Bob" },
        i: number === undefined ? ANSWERS.indexOf(secret) : number - FIRST,
      }));
    const act = {
      async keep({ i, slip }) {
        await player.keep(shareOf(FIRST + i, wordsOf("Ann", i, slip), { words: true }));
        add("Ann", [i], "hand");
      },
      async keepLoose({ i, slip, daysAgo, isNamed }, before) {
        const [day, old] = [addDays(TODAY, -daysAgo), before.find((game) => game.i === i)];
        // A word and the day cannot both be put right at once: that would be another game.
        const isSlip = isNamed && old ? slips.get(i) : slip;
        slips.set(i, isSlip);
        await player.keep(wordsOf("Ann", i, isSlip), isNamed ? { day } : { on: day });
        add("Ann", [i], "hand");
        expect((await shown()).find((game) => game.i === i).day).toBe(
          isNamed ? day : (old?.day ?? day),
        );
      },
      async chat({ who, some, replace }) {
        const other = who === "Ann" ? "Bob" : "Ann";
        const posts = (name, all) =>
          all.map((i) => `${name}: ${shareOf(FIRST + i, wordsOf(name, i))}`);
        await player.bring([...posts(who, some), ...posts(other, PUZZLES)].join(""), who, replace);
        if (replace) takeBack(imports.filter((one) => one.source === "chat" && one.who === other));
        add(who, some, "chat");
      },
      async times({ some }) {
        const states = some.map((i) => ({
          printDate: dayOfWordle(FIRST + i),
          data: { boardState: wordsOf("Ann", i).split(" "), status: "WIN" },
        }));
        await player.bring(JSON.stringify({ states }));
        add("Ann", some, "times");
      },
      async undo() {
        if (imports.length === 0) return expect(player.undo()).rejects.toThrow("no import");
        await player.undo();
        takeBack(imports.slice(-1));
      },
      async forget({ n }, before) {
        const game = before[n % before.length];
        if (!game) return;
        await player.forget(game.id);
        reports = reports.filter(({ who, i }) => who !== game.who || i !== game.i);
      },
    };
    const slips = new Map();
    for (const next of plan) {
      const [before, earlier] = [await shown(), [...reports]];
      await act[next.name](next, before);
      const after = await shown();
      expect(after.map(({ i }) => i).sort()).toEqual(
        [...new Set(reports.map(({ i }) => i))].sort(),
      );
      const isOf = (game) => (one) => one.who === game.who && one.i === game.i;
      for (const game of after) expect(reports.some(isOf(game))).toBe(true);
      const untouched = before.filter((game) =>
        earlier.filter(isOf(game)).every((one) => reports.includes(one)),
      );
      for (const game of untouched) expect(after.some(isOf(game))).toBe(true);
    }
  }

  const plans = fc.array(steps, { minLength: 8, maxLength: 25 });
  await fc.assert(fc.asyncProperty(plans, check), { seed: 18, numRuns: 100 });
}, 60_000);
