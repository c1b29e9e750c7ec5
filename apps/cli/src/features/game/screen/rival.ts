import type { Mark, View } from "@wordie/core";
import { nameOfRival, type Race } from "@wordie/messages";
import { t } from "../../../platform/translator.ts";
import type { Palette } from "../../../ui/palette.ts";
import type { Size } from "../../../ui/terminal.ts";
import { block, flow, widthOf } from "../../../ui/wrap.ts";

const GAP = "    ";

/** A rival's marks: as colours where those are enough to go by, with the letters once known. */
function marksLine(marks: string, guess: string | undefined, width: number, palette: Palette) {
  const cell = (mark: string, i: number) => {
    if (guess && width === 3) return palette.tile(guess[i] ?? " ", mark as Mark);
    const isPlain = palette.rich && !palette.highContrast;
    return palette.mark[mark as Mark](
      (isPlain ? "" : mark).padStart(Math.min(2, width)).padEnd(width),
    );
  };
  return Array.from(marks, cell).join("");
}

/** The columns that a rival's rows take beside a lone board; none if they cannot go there. */
export function roomBeside(view: View, { columns }: Size): number {
  if (view.kind !== "words" || view.boards.length > 1) return 0;
  const needed = 3 * view.rules.length + GAP.length;
  return columns - needed >= Math.max(30, 4 * view.rules.length + 1) ? needed : 0;
}

/** Each of the rival's rows level with the player's own. `turns` has the turn on each line. */
export function withRival(
  { lines, turns = [] }: { lines: string[]; turns?: (number | undefined)[] },
  race: Race,
  columns: number,
  palette: Palette,
): string[] {
  const width = columns - GAP.length;
  return block(lines).map((line, i) => {
    const turn = turns[i];
    const { marks: [marks] = [], guess } = race.turns[turn ?? -1] ?? {};
    const waiting = turn === undefined ? "" : palette.dim(" · ".repeat(width / 3));
    const row = marks ? marksLine(marks, guess, 3, palette) : waiting;
    return line + GAP + row + " ".repeat(width - widthOf(row));
  });
}

/** Where there is no room beside: the latest row on every board, or every letter of Hangman. */
export function rivalLines(race: Race, view: View, width: number, palette: Palette) {
  const [name, { turns }] = [nameOfRival(t, race), race];
  const shown = view.kind === "words" ? turns.slice(-1) : turns;
  const rows = shown.flatMap(({ marks }) => marks.flatMap((own) => own ?? []));
  return flow([name, ...rows.map((marks) => marksLine(marks, undefined, 1, palette))], width);
}
