import { RUN_OF_SQUARES } from "@wordie/core/rules";
import { coded } from "@wordie/messages";
import { ReadingError } from "../error.ts";
import { gridRows } from "./grid.ts";
import { type Headline, sectionsOf } from "./headline.ts";
import type { PastedRow } from "./row.ts";
import { withPlainSquares } from "./squares.ts";
import { typedRows } from "./typed.ts";

export type { PastedRow };

/** In characters. A game written in forum codes takes about a thousand. */
export const MOST_PASTED = 20_000;

export interface Paste {
  rows: PastedRow[];
  headline?: Headline;
  /** The answer, where the text gives it apart from the guesses. */
  secret?: string;
}

const gridOf = ({ rows }: Paste) => rows.map((row) => row.marks).join();
const wordsIn = ({ rows }: Paste) => rows.filter((row) => row.guess).length;

/** One game, typed or pasted in any of the forms that players share. */
export function readPaste(pasted: string): Paste {
  if (pasted.length > MOST_PASTED) {
    throw new ReadingError("too-large", coded("readers.textTooLong", { most: MOST_PASTED }));
  }
  const text = withPlainSquares(pasted);
  const sections = sectionsOf(text);
  const headlines = sections.flatMap(({ headline }) => headline ?? []);
  const headline = headlines.find(({ number }) => number !== undefined) ?? headlines[0];
  const bodies = sections.map(({ body }) => body);
  const grids = bodies.map(gridRows).filter(({ rows }) => rows.length > 0);
  if (new Set(grids.map(gridOf)).size > 1) {
    throw new ReadingError("several-games", coded("readers.severalGames", { count: grids.length }));
  }
  // Scoredle repeats the Times' grid, with the words.
  const [fullest] = grids.toSorted((a, b) => wordsIn(b) - wordsIn(a));
  const whole = bodies.join("\n");
  const read = grids.length > 1 ? fullest : fullest && gridRows(whole);
  const count = read?.rows.length ?? 0;
  const isWon = read?.rows.at(-1)?.marks === "GGGGG";
  if (isWon && headline?.game === "wordle" && headline.turns !== count) {
    throw new ReadingError(
      "bad-row",
      coded("readers.rowsMissing", { count, turns: headline.turns }),
    );
  }
  return {
    ...(read ?? { rows: typedRows(whole.replace(RUN_OF_SQUARES, " $& ")) }),
    ...(headline && { headline }),
  };
}
