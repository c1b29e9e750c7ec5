import { type Mark, type Rules, score } from "@wordie/core";
import { kindOf } from "@wordie/core/rules";
import { instructionsFor, markMeaning } from "@wordie/messages";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import { paragraph } from "../../ui/text.ts";

const EXAMPLE = { guess: "crane", secret: "cider" };

/** The rules, and what the marks mean where there are any: as tiles, or else as letters. */
export function instructionLines(rules: Rules, palette: Palette, width: number, tiles: boolean) {
  const lines = instructionsFor(t, rules).flatMap((text) => paragraph(text, width));
  if (!kindOf(rules).guessesWords) return lines;
  const { guess, secret } = EXAMPLE;
  const legend = (["G", "Y", "B"] as Mark[]).map(
    (mark) =>
      `  ${tiles || palette.colour ? palette.tile(mark, mark) : mark}  ${markMeaning(t, mark)}`,
  );
  const row = palette.row({ guess, marks: score(guess, secret) });
  return [
    ...lines,
    "",
    ...legend,
    "",
    t.terminal.welcome.example({ secret: secret.toUpperCase(), row }),
  ];
}
