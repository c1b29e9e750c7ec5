import { hash } from "@wordie/core";
import { COACH_EDITION } from "@wordie/core/coach";
import { isChosen } from "@wordie/core/rules";
import { type StoredGame, variantOf } from "./games.ts";
import { type InsightsPlatform, listsUnder } from "./platform.ts";

/**
 * Gives a name to all that a game's grades rest on but the game: the coach and its words. A new
 * past answer changes it only for the game that had that answer, or all would be graded daily.
 */
export async function cacheKeysAt(
  platform: InsightsPlatform,
): Promise<(stored: StoredGame) => Promise<string>> {
  const { shelf } = platform;
  const past = new Set(await shelf.loadPast?.());
  const dated = new Set(Object.values((await shelf.loadPastDays?.())?.days ?? {}));
  const builtIn = { ...platform, shelf: { ...shelf, loadPast: async () => undefined } };
  const words = new Map<string, number>();
  const atHand = new Map([
    ["common", true],
    ["past", past.size > 0],
  ]);
  return async ({ game, rules, letters }) => {
    const variant = variantOf(rules);
    if (!words.has(variant)) {
      const { answers, guesses } = await listsUnder(rules, builtIn);
      words.set(variant, hash(`${answers.join()} ${guesses.join()}`));
    }
    const coach = [COACH_EDITION, variant, words.get(variant)];
    if (game && !isChosen(game.source)) {
      if (!atHand.has(game.list)) atHand.set(game.list, !!(await shelf.loadFile?.(game.list)));
      return [...coach, game.list, atHand.get(game.list)].join();
    }
    const secret = letters?.secret ?? "";
    const standing = dated.has(secret) ? secret : past.has(secret);
    return [...coach, game ? "chosen" : "elsewhere", past.size > 0, standing].join();
  };
}
