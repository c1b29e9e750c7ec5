import { groupsOf } from "../../group-by.ts";
import { boardOf } from "../../rules/words/view.ts";
import type { GradedGame, Slip } from "../insights/scorecard.ts";
import { type DrillPosition, positionKey } from "./position.ts";

/** The position before a turn, counted from 1. */
export function positionBefore(
  turn: number,
  { rules, letters }: Pick<GradedGame, "rules" | "letters">,
): DrillPosition {
  const { rows } = boardOf(letters.guesses.slice(0, turn - 1), letters.secret, rules.rule);
  return { rules, rows };
}

/**
 * The costliest turns whose positions are not `taken`. The habits take turns, or a round would be
 * all of one kind; and a game gives only one, as its later rows would show the earlier answer.
 */
export function worstTurns<Game extends GradedGame>(
  games: readonly Game[],
  taken: Iterable<string>,
  count: number,
): { game: Game; slip: Slip; position: DrillPosition }[] {
  const seen = new Set(taken);
  const slips = games
    .toReversed()
    .flatMap((game) => game.card.slips.map((slip) => ({ game, slip })))
    .sort((a, b) => b.slip.cost - a.slip.cost);
  const inTurns = [...groupsOf(slips, ({ slip }) => slip.habit).values()]
    .flatMap((group) => group.map((one, rank) => ({ ...one, rank })))
    .sort((a, b) => a.rank - b.rank || b.slip.cost - a.slip.cost);
  const chosen: { game: Game; slip: Slip; position: DrillPosition }[] = [];
  for (const { game, slip } of inTurns) {
    if (chosen.length >= count) break;
    const position = positionBefore(slip.turn, game);
    if (seen.has(positionKey(position)) || chosen.some((other) => other.game === game)) continue;
    seen.add(positionKey(position));
    chosen.push({ game, slip, position });
  }
  return chosen;
}
