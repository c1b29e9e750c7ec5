// Brings in real games, then counts their insights again with no code of the insights' own.
// Usage: tsx --conditions=wordie-source checks/insights.ts DATA [--full]

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { type Review, readPlayedGame } from "@wordie/core/coach";
import { resultOfGame } from "@wordie/core/results";
import { english as t } from "@wordie/messages";
import { think } from "@wordie/play/coach/tasks";
import { Grades, type InsightsPlatform, reportOf } from "@wordie/play/insights";
import { openRound } from "@wordie/play/practice";
import { openInsightsPlatform } from "../../apps/cli/src/features/insights/insights.ts";
import { countAverages, countHabits, countOpeners, readGames } from "./insights-count.ts";

const { values, positionals } = parseArgs({
  options: { full: { type: "boolean" } },
  allowPositionals: true,
});
const [data] = positionals;
if (!data) {
  console.error("Usage: checks/insights.ts DATA [--full], where DATA holds played-games.tsv.");
  process.exit(2);
}

const home = mkdtempSync(join(tmpdir(), "wordie-insights-"));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));
Object.assign(process.env, { WORDIE_HOME: home, WORDIE_OFFLINE: "1" });

/** Sums of the cached costs, which are rounded, may be this far from the exact ones. */
const isNear = (a: unknown, b: unknown): boolean => {
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) < 0.01;
  if (!Array.isArray(a) || !Array.isArray(b)) return isDeepStrictEqual(a, b);
  return a.length === b.length && a.every((item, i) => isNear(item, b[i]));
};

function compare(what: string, told: unknown[], counted: unknown[]): void {
  const agrees = counted.length > 0 && isNear(told, counted);
  console.log(`${agrees ? "agrees" : "FAILED"}: ${what}`);
  if (agrees) return;
  console.error({ told, counted });
  process.exitCode = 1;
}

let now = new Date(2026, 11, 1, 12);
const reviews: Review[] = [];
const platform: InsightsPlatform = {
  ...openInsightsPlatform(),
  clock: () => now,
  coach: {
    async run(job, hear) {
      think(job, (reply) => {
        const isOfGame = "anyWord" in job.question && !job.question.anyWord;
        if (isOfGame && reply.kind === "answer") reviews.push(reply.answer as Review);
        hear(reply);
      });
    },
  },
};

const all = readGames(readFileSync(join(data, "played-games.tsv"), "utf8"));
const games = all.filter((_, i) => values.full || i % 25 === 0);
const results = games.map(({ secret, guesses, day }) => {
  const result = resultOfGame(readPlayedGame(guesses.join(" "), { word: secret }), { day }, now);
  if (typeof result === "string") throw new Error(`${secret}: ${result}`);
  return result;
});
await platform.archive.keep(results);
const fresh = await Grades.open(platform);
await fresh.grade(fresh.games, {
  onProgress: (done, total) => done > 0 && done % 100 === 0 && console.log(`${done} of ${total}`),
});
const graded = reviews.splice(0);
// From the cache alone, as on any later day.
const book = await Grades.open(platform);
const { played, won, average, skill, trend, luck, openers, habits } = reportOf(book);
console.log(
  `${played} games, ${won} won, average ${average?.toFixed(3)}, skill ${skill?.toFixed(1)}`,
);
console.log(
  "guesses a game:",
  JSON.stringify(luck, (_, v) => (v?.toFixed ? +v.toFixed(3) : v)),
);
const own = graded.reduce((sum, { coach }) => sum + coach.length, 0) / graded.length;
console.log(`The coach's own games on these secrets took ${own.toFixed(3)}.`);

compare(
  `games, wins and average guesses in each of ${trend.periods.length} months`,
  trend.periods.map((period) => [
    period.start.slice(0, 7),
    period.played,
    period.won,
    period.average,
  ]),
  countAverages(games),
);
compare(
  `games, average guesses and words left of each of ${openers.length} openers`,
  openers.map((opener) => [opener.guess, opener.games, opener.average, opener.left]).sort(),
  countOpeners(games, graded),
);
compare(
  `turns, cost and worst cost of ${habits?.map(({ habit, turns, cost }) => `${habit} (${turns}, ${cost.toFixed(1)})`).join(", ")}`,
  habits?.map(({ habit, turns, cost, example }) => [habit, turns, cost, example.cost]) ?? [],
  countHabits(graded),
);

// Every answer is the original mistake, so that drills also return.
const drilled: [string, boolean][] = [];
for (let day = 0; day < (values.full ? 3 : 1); day++) {
  now = new Date(2026, 11, 2 + day, 12);
  for (const more of [false, true]) {
    const round = await openRound(t, platform, { more });
    for (let drill = await round.next(); drill; drill = await round.next()) {
      const rows = drill.view.boards[0]?.rows.map(({ guess, marks }) => `${guess}:${marks}`) ?? [];
      const { day: from } = book.games.find(({ id }) => id === drill.from) ?? {};
      const source = games.find((game) => game.day === from);
      const isTheirs = rows.length > 0 && rows.every((row, i) => row === source?.rows[i]);
      const again = isTheirs && (await drill.answer(source?.guesses[rows.length] ?? ""));
      drilled.push([rows.join(" "), again && again.kind === "judged" && !again.passed]);
    }
  }
}
compare(
  `each of ${drilled.length} drills is a turn of the file, whose real guess fails it`,
  drilled,
  drilled.map(([rows]) => [rows, true]),
);
