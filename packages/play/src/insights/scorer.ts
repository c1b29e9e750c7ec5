import { type Lists, parOf, type Scorecard, scorecardOf } from "@wordie/core/coach";
import type { StoredGame } from "./games.ts";
import { type InsightsPlatform, reviewed } from "./platform.ts";

export type GameScorer = (stored: StoredGame) => Promise<Scorecard | undefined>;

/** Grades games that share their lists. It gives nothing once `signal` has aborted. */
export function scorerFor(
  platform: InsightsPlatform,
  lists: Lists,
  signal: AbortSignal | undefined,
): GameScorer {
  const pars = new Map<string, number>();
  return async ({ rules, letters: { guesses = [], secret = "" } = {} }) => {
    const moves = guesses.map((guess) => ({ guess }));
    const review = await reviewed(platform, { rules, secrets: [secret], moves }, lists, { signal });
    const opener = review?.turns[0]?.advice;
    if (!review || !opener) return undefined;
    const key = JSON.stringify(rules);
    if (!pars.has(key)) {
      // A person's review only estimates the opening, and its error would be taken for luck.
      const start = { rules, secrets: lists.answers.slice(0, 1), moves: [{ guess: opener }] };
      const planned = await reviewed(platform, start, lists, { signal, anyWord: true });
      if (planned) pars.set(key, parOf(planned));
    }
    const par = pars.get(key);
    return par === undefined ? undefined : scorecardOf(review, par);
  };
}
