import type { LoadedPosition, PlanCost } from "./load.ts";

/** The width of a search that tries every guess, and so proves its result. */
export const EXACT = 0;

/** Stands in place of a width for the first plan, which searches nothing. */
export const SKETCH = -1;

/** How many guesses each pass tries on a set. Each costs a few times as much as the one before. */
export const WIDTHS = [3, 12, 48, 192, EXACT];

/** A narrow pass is only worth its time where a proof may be long in coming. */
export function isWorthwhile(
  width: number,
  loaded: LoadedPosition,
  known: Pick<PlanCost, "cost">,
): boolean {
  const candidatesPerWidth = loaded.lossesIn(known) > 0 ? 0.5 : 16;
  return width * candidatesPerWidth <= loaded.position.candidates.length;
}

/** Turns the share of one pass that is done into a share of the whole search. */
export function shareDone(width: number, done: number): number {
  if (width === EXACT) return 0.1 + 0.9 * done;
  return (0.1 * (WIDTHS.indexOf(width) + done)) / (WIDTHS.length - 1);
}
