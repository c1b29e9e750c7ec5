import type { WordRules } from "@wordie/core";
import {
  gameAt,
  generateDrills,
  type Habit,
  positionKey,
  type Review,
  showsHabit,
} from "@wordie/core/coach";
import { type InsightsPlatform, listsUnder, reviewed } from "../insights/platform.ts";
import type { DrillSetting } from "./drill.ts";

/** Most traps are sprung, so only a very small list of words comes near this. */
const MOST_CHECKS = 12;

/** A new drill in which the coach has confirmed that the habit costs, and proven what is best. */
export async function generate(
  platform: InsightsPlatform,
  { theme, rules, seed }: { theme: Habit; rules: WordRules; seed: string },
  taken: ReadonlySet<string>,
): Promise<DrillSetting | undefined> {
  const lists = await listsUnder(rules, platform);
  let checks = 0;
  for (const trap of generateDrills(theme, rules, lists, seed)) {
    if (taken.has(positionKey(trap))) continue;
    const game = gameAt(trap, trap.secret);
    const baited = { ...game, moves: [...game.moves, { guess: trap.bait }] };
    if (showsHabit(trap, theme, (await reviewed(platform, baited, lists)) as Review)) {
      return { rules, rows: trap.rows, lists, origin: { kind: "theme", theme } };
    }
    if (++checks === MOST_CHECKS) break;
  }
  return undefined;
}
