/** What dealing from a player's own list adds: any length, accents and spaces, and clues. */

import { isWithin } from "../limits.ts";
import type { Game, Rules } from "../rules/game.ts";
import { kindOf } from "../rules/kinds.ts";
import { type Shelf, secretFor } from "./shelf.ts";
import { sift } from "./sift.ts";

/** The words of each length that can fill every board, and the most that any length has. */
export function ofEnoughLength(words: readonly string[], rules: Rules) {
  const kind = kindOf(rules);
  const counts = Array<number>(kind.secretLength.max + 1).fill(0);
  for (const { length } of words) {
    if (isWithin(length, kind.secretLength)) counts[length] = (counts[length] ?? 0) + 1;
  }
  const { boards } = kind.shape(rules);
  const pool = sift(words, ({ length }) => (counts[length] ?? 0) >= boards);
  return { pool, most: Math.max(...counts) };
}

/** How the list writes these secrets, and a lone secret's clue. The evil host has no secret yet. */
export async function asListed(
  { list, secrets }: Pick<Game, "list" | "secrets">,
  rules: Rules,
  shelf: Shelf,
): Promise<Pick<Game, "written" | "clue">> {
  if (rules.evil) return {};
  const [entries = [], clues] = await Promise.all([
    shelf.loadFile?.(list),
    shelf.loadClues?.(list),
  ]);
  const written = secrets.map((secret) =>
    entries.includes(secret)
      ? secret
      : (entries.find((entry) => secretFor(entry, rules) === secret) ?? secret),
  );
  const clue = written.length === 1 && clues?.get(written[0] as string);
  return { ...(written.join() !== secrets.join() && { written }), ...(clue && { clue }) };
}
