import { LIMITS } from "@wordie/core";
import { marksOfSquares, SQUARE } from "@wordie/core/rules";

const NAMED: Record<string, string> = {
  green: "🟩",
  orange: "🟧",
  yellow: "🟨",
  blue: "🟦",
  black: "⬛",
  white: "⬜",
};

/** Slack writes `:large_green_square:`; Discord and Discourse, `:green_square:`. */
const CODE = /:(?:large_)?(green|orange|yellow|blue|black|white)(?:_large)?_square:/g;
const SPACED_OUT = new RegExp(`(?<!${SQUARE})(?:${SQUARE} ){3,}${SQUARE}(?!${SQUARE})`, "gu");
/** Variation selectors, and the marks of direction and joining that messengers add. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;

/** The text with every row of squares as one unbroken run of emoji. */
export function withPlainSquares(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(CODE, (_, colour: string) => NAMED[colour] as string)
    .replace(SPACED_OUT, (run) => run.replaceAll(" ", ""));
}

/** The marks of a run: one row, or several of `length` where the line breaks were lost. */
export function rowsOfRun(run: string, length = 5): string[] {
  const marks = marksOfSquares(run);
  const isJoined = marks.length > LIMITS.length.max && marks.length % length === 0;
  if (!isJoined) return [marks];
  return Array.from({ length: marks.length / length }, (_, i) =>
    marks.slice(i * length, (i + 1) * length),
  );
}
