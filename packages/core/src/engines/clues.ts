import { ordinal } from "../english.ts";
import { demandsOf, missedDemand } from "../hard-mode.ts";
import { countOf, type Row, type Rule, score } from "../score.ts";

/** With hard mode's demands met, a word can only clash with a row in these two ways. */
function clash(word: string, { guess, marks }: Row, rule: Rule): string | undefined {
  const expected = score(guess, word, rule);
  for (let i = 0; i < guess.length; i++) {
    if (expected[i] === marks[i]) continue;
    const letter = guess.charAt(i);
    const name = letter.toUpperCase();
    const shown = countOf([...guess].filter((_, j) => marks[j] !== "B").join(""), letter);
    if (shown === 0) return `Guess must not contain ${name}`;
    const place = [...guess].findIndex((l, j) => l === letter && word[j] === l && marks[j] !== "G");
    if (place >= 0) return `${ordinal(place + 1)} letter must not be ${name}`;
    return `Guess must contain only ${shown === 1 ? `one ${name}` : `${shown} ${name}'s`}`;
  }
  return undefined;
}

/** Names a clue that shows a word cannot be the secret, or nothing if it fits every row. */
export function ignoredClue(word: string, rows: readonly Row[], rule: Rule): string | undefined {
  return (
    missedDemand(word, demandsOf(rows, rule)) ??
    rows.map((row) => clash(word, row, rule)).find(Boolean)
  );
}
