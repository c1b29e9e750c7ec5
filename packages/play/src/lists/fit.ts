import type { Rules } from "@wordie/core";
import { quoted } from "@wordie/core";
import { secretFor } from "@wordie/core/deal";
import { kindOf } from "@wordie/core/rules";
import { nameOfGame, type Translator } from "@wordie/messages";

/** Which entries of a list a game will never deal, if there are any to speak of. */
export function describeFit(
  t: Translator,
  secrets: readonly string[],
  rules: Rules,
): string | undefined {
  const { secretLength, guessesWords } = kindOf(rules);
  let [count, example] = [0, ""];
  for (const written of secrets) {
    const length = secretFor(written, rules)?.length;
    // Hangman's classic file has words of one letter, which have always been passed over.
    const fits =
      length && (!guessesWords || (length >= secretLength.min && length <= secretLength.max));
    if (!fits && count++ === 0) example = quoted(written);
  }
  const values = { count, example, game: nameOfGame(t, rules.game), ...secretLength };
  if (count === 0) return undefined;
  return guessesWords ? t.lists.unfitForTiles(values) : t.lists.unfitForHangman(values);
}
