import { parseOptions, score } from "@wordie/core";
import { plural, quoted } from "@wordie/core/wording";
import { wrongUsage } from "../failure.ts";
import type { GlobalFlags, RuleFlags } from "../flags.ts";
import { print, printJson } from "../output.ts";

/** An argument that must be a word, in lower case. */
export function typedWord(text: string): string {
  const word = text.trim();
  if (/^[a-zA-Z]+$/.test(word)) return word.toLowerCase();
  throw wrongUsage(`${quoted(text)} is not a word. Use only the letters a to z.`);
}

export function runScore(first: string, second: string, flags: GlobalFlags & RuleFlags): void {
  const { rule = "wordle" } = parseOptions({ rule: flags.rule });
  const guess = typedWord(first);
  const secret = typedWord(second);
  if (guess.length !== secret.length) {
    const lengths = `The guess has ${plural(guess.length, "letter")} and the secret ${secret.length}`;
    throw wrongUsage(`${lengths}. They must have the same length.`);
  }
  const marks = score(guess, secret, rule);
  if (flags.json) printJson({ guess, secret, rule, marks });
  else print(marks);
}
