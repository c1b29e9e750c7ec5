import type { WordRules } from "@wordie/core";
import {
  gameAt,
  generateDrills,
  type Habit,
  positionKey,
  type Review,
  showsHabit,
} from "@wordie/core/coach";
import { type Desk, listsUnder, reviewed } from "./desk.ts";
import type { Setting } from "./drill.ts";

/** Most traps are sprung, so only a very small list of words comes near this. */
const MOST_CHECKS = 12;

/** A new drill in which the coach has confirmed that the habit costs, and proven what is best. */
export async function generate(
  desk: Desk,
  { theme, rules, seed }: { theme: Habit; rules: WordRules; seed: string },
  taken: ReadonlySet<string>,
): Promise<Setting | undefined> {
  const lists = await listsUnder(rules, desk);
  let checks = 0;
  for (const trap of generateDrills(theme, rules, lists, seed)) {
    if (taken.has(positionKey(trap))) continue;
    const game = gameAt(trap, trap.secret);
    const baited = { ...game, moves: [...game.moves, { guess: trap.bait }] };
    if (showsHabit(trap, theme, (await reviewed(desk, baited, lists)) as Review)) {
      return { rules, rows: trap.rows, lists, origin: { kind: "theme", theme } };
    }
    if (++checks === MOST_CHECKS) break;
  }
  return undefined;
}
