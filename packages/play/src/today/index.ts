/** What the coach remembers of a player, all of it worked out from the stored records. */
import { type Day, localDay, statistics } from "@wordie/core";
import { countedResults, countedTotals, gameOfResult, resultStatsOf } from "@wordie/core/results";
import type { InsightsPlatform } from "../insights/platform.ts";
import { type PracticeTally, tallyAt } from "../practice/round.ts";
import { reviewInputOfResult } from "../results/stored.ts";
import { type ReviewInput, reviewInputOfGame } from "../review/input.ts";

/** A day's game: one that was played elsewhere and kept, or else Wordie's daily. */
export interface DayGame {
  id: string;
  day: Day;
  where: "here" | "elsewhere";
  won: boolean;
  turns: number;
  /** A shared result may have been kept without its words. */
  canReview: boolean;
}

export interface Today {
  day: Day;
  game: DayGame | undefined;
  /** Days won in a row, elsewhere or here, whichever is more. Today's game may be still to come. */
  streak: number;
  /** The latest game before today that has a lesson to give. */
  earlier: (DayGame & { input: ReviewInput }) | undefined;
  practice: PracticeTally;
}

async function inputOf({ id, where }: DayGame, platform: InsightsPlatform) {
  if (where === "elsewhere") return reviewInputOfResult(platform.archive, id, platform);
  const { game } = await platform.archive.load(id);
  return game && reviewInputOfGame(game, platform);
}

/** Nothing for a newcomer. `language` is that of the dailies. */
export async function todayAt(
  platform: InsightsPlatform,
  language?: string,
): Promise<Today | undefined> {
  const { archive, clock } = platform;
  const day = localDay(clock());
  const [kept, sums, dailies, practice] = await Promise.all([
    archive.extras("result"),
    archive.extras("totals"),
    archive.dailies("wordie", language),
    tallyAt(platform),
  ]);
  const [results, totals] = [countedResults(kept.extras), countedTotals(sums.extras)];
  const here = [...dailies.values()].flatMap(({ id, day, mode, status, turns }): DayGame[] =>
    mode === "daily" && status !== "playing"
      ? [{ id, day, where: "here", won: status === "won", turns, canReview: turns > 0 }]
      : [],
  );
  const elsewhere = results.map((result): DayGame => {
    const { id, day, won, turns } = result;
    return { id, day, where: "elsewhere", won, turns, canReview: !!gameOfResult(result) };
  });
  // The sort is stable, so on any day a game played elsewhere comes last, and is the one found.
  const games = [...here, ...elsewhere].sort((a, b) => a.day.localeCompare(b.day));
  const hasPractised = practice.tried + practice.waiting > 0 || practice.next !== null;
  if (games.length === 0 && !totals && !hasPractised) return undefined;

  const last = games.findLast((game) => game.day < day && game.canReview);
  // An imported file may have been edited, so that its game cannot be reviewed.
  const input = last && (await inputOf(last, platform).catch(() => undefined));
  return {
    day,
    game: games.findLast((game) => game.day === day),
    streak: Math.max(
      resultStatsOf(results, day, totals).dayStreak.current,
      statistics([...dailies.values()], "wordie", day, language).dayStreak.current,
    ),
    earlier: input && { ...last, input },
    practice,
  };
}
