/** How a program, or the coach, does on every secret of a list. */
import { type Game, type Shelf, viewOf, type WordRules } from "@wordie/core";
import { isSupported, listsForGame, searchSpaceFor } from "@wordie/core/coach";
import { presetOf } from "@wordie/core/rules";
import { type SearchWorkers, withSearchWorkers } from "./evaluate-opener.ts";

/** How a player did on every secret of a list. */
export interface BotScore {
  won: number;
  /** The guesses of the games won, in all and on average. */
  total: number;
  mean: number | null;
  spread: Record<number, number>;
  lost: number;
}

/** Enough to prove the plan on the usual lists, in a few seconds. */
const COACH_WORK = 2e9;

function scoreOf(spread: BotScore["spread"], games: number): BotScore {
  const counts = Object.entries(spread);
  const won = counts.reduce((sum, [, count]) => sum + count, 0);
  const total = counts.reduce((sum, [guesses, count]) => sum + Number(guesses) * count, 0);
  return {
    won,
    total,
    mean: won > 0 ? Number((total / won).toFixed(4)) : null,
    spread,
    lost: games - won,
  };
}

export function scoreGames(games: readonly Game[]): BotScore {
  const spread: BotScore["spread"] = {};
  for (const { status, guesses } of games.map((game) => viewOf(game))) {
    if (status === "won") spread[guesses.length] = (spread[guesses.length] ?? 0) + 1;
  }
  return scoreOf(spread, games.length);
}

/** The coach's plan for the same secrets, in the familiar words of its hints. Hangman has none. */
export async function coachScore(game: Game, shelf: Shelf, workers: SearchWorkers) {
  if (presetOf(game.rules.game).kind !== "words" || !isSupported("words", game.rules)) return null;
  const lists = await listsForGame(game, shelf);
  const puzzle = { ...(game.rules as WordRules), rows: [] };
  const { position } = searchSpaceFor(puzzle, lists, lists.familiar);
  return withSearchWorkers(position, workers, async (run) => {
    const opener = await run({ kind: "opener" });
    const plan = await run({
      kind: "buildFullPlan",
      opening: opener ? [opener] : [],
      work: COACH_WORK,
    });
    return plan && { opener: plan.tree.guess, ...scoreOf(plan.spread, position.candidates.length) };
  });
}
