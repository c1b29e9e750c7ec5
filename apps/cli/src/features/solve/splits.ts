import type { Group, ReviewedTurn } from "@wordie/core/coach";
import { describeSplit } from "@wordie/messages";
import { t } from "../../platform/translator.ts";
import { drawable } from "../../ui/abilities.ts";
import { paragraph } from "../../ui/layout.ts";
import type { Palette } from "../../ui/palette.ts";

const MOST_COLUMNS = 36;
const GAP = "  ";
/** Neighbouring groups take turns, so that their edges show without colour. */
const SHADES = ["=", "-"];

const held = () => drawable("█");

/** Each group is as wide as it is likely, and the one with the secret always shows. */
function barOf(groups: readonly Group[], columns: number, { ink }: Palette): string {
  const cells: string[] = [];
  let [reached, drawn] = [0, 0];
  for (const group of groups) {
    reached += group.share * columns;
    const width = Math.round(reached) - cells.length;
    if (group.held && width < 1) cells.pop();
    if (!group.held && width < 1) continue;
    const cell = group.held ? ink.G(held()) : (SHADES[drawn++ % SHADES.length] as string);
    cells.push(...Array<string>(Math.max(1, width)).fill(cell));
  }
  return cells.join("");
}

/** How the guess and the advice would each have split the words. */
export function splitLines(turn: ReviewedTurn, palette: Palette, width: number): string[] {
  const { splits, guess, advice, fits } = turn;
  if (!splits || fits[splits.board] === 1) return [];
  const both = new Map([
    [advice, splits.advised],
    [guess, splits.played],
  ]);
  const room = width - guess.length - GAP.length;
  const columns = Math.min(MOST_COLUMNS, room);
  const lines = [...both].reverse().flatMap(([word, groups]) => {
    const drawn = word.toUpperCase() + GAP + barOf(groups, columns, palette);
    const says = describeSplit(t, groups);
    return columns + GAP.length + says.length <= room
      ? drawn + GAP + palette.dim(says)
      : [drawn, ...paragraph(says, width).map(palette.dim)];
  });
  return fits.length > 1 ? [t.review.splitOnBoard({ board: splits.board + 1 }), ...lines] : lines;
}

export function splitKey(): string {
  return t.terminalReports.review.splitKey({ held: held() });
}
