import { plural } from "../english.ts";
import type { Game } from "../game.ts";
import type { Board } from "../games/words/view.ts";
import type { View } from "../index.ts";
import { countOf, type Mark } from "../score.ts";
import { turnsUsed, viewOf } from "../view.ts";
import { titleOf, variationsOf } from "./games.ts";

type Squares = Record<Mark, string>;

const SQUARES: Squares = { G: "🟩", Y: "🟨", B: "⬛" };
const HIGH_CONTRAST: Squares = { G: "🟧", Y: "🟦", B: "⬛" };
const AFTER_SOLVED = "⬜";

/** Boards go side by side in pairs, which is as wide as a phone's message shows. */
function boardLines(boards: readonly Board[], length: number, squares: Squares): string[] {
  const pair = boards.slice(0, 2);
  const height = Math.max(...pair.map(({ rows }) => rows.length));
  const draw = (marks?: string) =>
    marks ? Array.from(marks, (m) => squares[m as Mark]).join("") : AFTER_SOLVED.repeat(length);
  const lines = Array.from({ length: height }, (_, turn) =>
    pair.map(({ rows }) => draw(rows[turn]?.marks)).join(" "),
  );
  return boards.length > 2
    ? [...lines, "", ...boardLines(boards.slice(2), length, squares)]
    : lines;
}

function gridOf(view: View, squares: Squares): string[] {
  if (view.kind === "words") return boardLines(view.boards, view.rules.length, squares);
  return [view.turns.map(({ hit }) => squares[hit ? "G" : "B"]).join("")];
}

function gridInWords(view: View): string[] {
  if (view.kind === "hangman")
    return [view.turns.map(({ hit }) => (hit ? "hit" : "miss")).join(", ")];
  if (view.boards.length > 1) {
    return view.boards.map(({ rows, solved }, i) =>
      solved ? `Board ${i + 1}: solved on guess ${rows.length}.` : `Board ${i + 1}: not solved.`,
    );
  }
  return (view.boards[0]?.rows ?? []).map(
    ({ marks }, i) =>
      `Guess ${i + 1}: ${countOf(marks, "G")} in place, ${countOf(marks, "Y")} elsewhere.`,
  );
}

/** A result without spoilers: as squares, and in words for screen readers. */
export function shareOf(game: Game, highContrast = false): { grid: string; words: string } {
  const view = viewOf(game);
  const hangman = view.kind === "hangman";
  const used = turnsUsed(game);
  const limit = hangman ? view.rules.guesses : view.rules.turns;
  const won = view.status === "won";
  const hints = view.hintsUsed > 0 ? [plural(view.hintsUsed, "hint")] : [];
  const notes = [...variationsOf(game.rules), ...hints];
  const tail = notes.length > 0 ? ` (${notes.join(", ")})` : "";
  const tally = `${won ? used : "X"}/${limit ?? "∞"}${hangman ? " misses" : ""}`;
  const turns = won && limit ? `${used} of ${plural(limit, "turn")}` : plural(used, "turn");
  const result = hangman
    ? `${won ? "won with" : "lost after"} ${plural(used, "miss", "misses")}`
    : `${won ? "won in" : "lost after"} ${turns}`;
  const text = (lines: string[]) => lines.join("\n").trimEnd();
  return {
    grid: text([
      `${titleOf(game)} ${tally}${tail}`,
      "",
      ...gridOf(view, highContrast ? HIGH_CONTRAST : SQUARES),
    ]),
    words: text([`${titleOf(game)}: ${result}${tail}.`, ...gridInWords(view)]),
  };
}
