import type { Mark, View } from "@wordie/core";
import { countOf } from "@wordie/core/rules";
import { shareText } from "../../generated/common/areas.js";
import type { Translator } from "../translator.ts";
import { outcomeOf } from "./game.ts";

/** One line that says what a shared result's squares show, which a screen reader only names. */
export function captionOf(t: Translator, view: View): string {
  const outcome = `${outcomeOf(t, view).replace(/^./, (first) => first.toUpperCase())}.`;
  const [board, another] = view.kind === "words" ? view.boards : [];
  if (!board?.rows.length || another) return outcome;
  const counts = (mark: Mark) => board.rows.map(({ marks }) => countOf(marks, mark)).join(", ");
  return `${outcome} ${shareText(t).counts({ placed: counts("G"), elsewhere: counts("Y") })}`;
}
