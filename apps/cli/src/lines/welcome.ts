import { type Mark, type Setup, score } from "@wordie/core";
import { goalOf, instructionsFor, MARK_MEANINGS, titleOf } from "@wordie/core/wording";
import { inputEnded } from "../game/loop.ts";
import type { Palette } from "../output/palette.ts";
import { lineWidth, print } from "../output/print.ts";
import { wrap } from "../output/wrap.ts";
import type { Input } from "./input.ts";

export const YES = /^y(es)?$/i;
export const NO = /^(no?|q(uit)?)$/i;

const EXAMPLE = { guess: "crane", secret: "cider" };

function instructions({ rules }: Setup, palette: Palette, tiles: boolean): string[] {
  const { guess, secret } = EXAMPLE;
  const legend = (["G", "Y", "B"] as Mark[]).map(
    (mark) =>
      `  ${tiles || palette.colour ? palette.tile(mark, mark) : mark}  ${MARK_MEANINGS[mark]}`,
  );
  const example = palette.row({ guess, marks: score(guess, secret) });
  return [
    "",
    ...instructionsFor(rules).flatMap((paragraph) => wrap(paragraph, lineWidth())),
    "",
    ...legend,
    "",
    `If the secret were ${secret.toUpperCase()}, you would see:  ${example}`,
    "Type a word and press Enter. Type ? for a hint, or ! to give up.",
    "",
  ];
}

/** Nothing if piped input skips the question and goes straight to a guess. */
async function confirm(input: Input, question: string, usual: boolean) {
  for (;;) {
    const answer = await input.ask(`${question} ${usual ? "[Y/n]" : "[y/N]"} `);
    if (answer === undefined) throw inputEnded();
    if (answer === "") return usual;
    if (YES.test(answer) || NO.test(answer)) return YES.test(answer);
    if (!input.isTerminal) return void input.putBack(answer);
    print("Please answer y or n.");
  }
}

/** Greets the player, offers the instructions, and gives whether they are ready. */
export async function welcome(setup: Setup, input: Input, palette: Palette, tiles: boolean) {
  print(palette.bold(`Welcome to ${titleOf(setup)}!`), goalOf(setup.rules));
  const wanted = await confirm(input, "Would you like the instructions?", false);
  if (wanted === undefined) return true;
  if (wanted) print(...instructions(setup, palette, tiles));
  if ((await confirm(input, "Are you ready?", true)) !== false) return true;
  print("No problem. Come back any time!");
  return false;
}
