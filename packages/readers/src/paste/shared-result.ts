import { RUN_OF_SQUARES } from "@wordie/core/rules";
import { sectionsOf } from "./headline.ts";
import { rowsOfRun, withPlainSquares } from "./squares.ts";

/** One of the Times' games, as its Share button writes it. */
export interface SharedResult {
  number: number;
  won: boolean;
  /** From 1 to 6; 6 for a lost game. */
  turns: number;
  hard: boolean;
  /** Left out if the grid is missing, or is not that of the headline's score. */
  marks?: string[];
}

const TURNS = 6;
const WIN = "GGGGG";

/** Every numbered Wordle result in a text of any size, in order. Other games are passed over. */
export function readSharedResults(text: string): SharedResult[] {
  return sectionsOf(withPlainSquares(text)).flatMap(({ headline, body }) => {
    if (headline?.game !== "wordle") return [];
    const { number, won, turns, limit, hard } = headline;
    if (number === undefined || limit !== TURNS || turns > limit) return [];
    const marks = (body.match(RUN_OF_SQUARES) ?? [])
      .slice(0, turns)
      .flatMap((run) => rowsOfRun(run))
      .slice(0, turns);
    const width = marks[0]?.length ?? WIN.length;
    const isOtherGame =
      width > WIN.length && marks.length > 1 && marks.at(-1) === "G".repeat(width);
    if (isOtherGame) return [];
    const agrees =
      marks.length === turns &&
      marks.every((row) => row.length === WIN.length) &&
      marks.indexOf(WIN) === (won ? turns - 1 : -1);
    return [{ number, won, turns, hard, ...(agrees && { marks }) }];
  });
}
