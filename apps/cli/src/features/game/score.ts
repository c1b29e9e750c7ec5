import { parseOptions, score } from "@wordie/core";
import { wrongUsage } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import { typedWord } from "../../ui/arguments.ts";
import type { GlobalFlags, OptionFlags } from "../../ui/flags.ts";
import { print, printJson } from "../../ui/print.ts";

export function runScore(first: string, second: string, flags: GlobalFlags & OptionFlags): void {
  const { rule = "wordle" } = parseOptions({ rule: flags.rule });
  const guess = typedWord(first, flags);
  const secret = typedWord(second, flags);
  if (guess.length !== secret.length) {
    throw wrongUsage(
      t.terminalErrors.lengthsDiffer({ guess: guess.length, secret: secret.length }),
    );
  }
  const marks = score(guess, secret, rule);
  if (flags.json) printJson({ guess, secret, rule, marks });
  else print(marks);
}
