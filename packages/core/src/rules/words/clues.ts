import { coded } from "../../coded.ts";
import { countOf, type Row, type Rule, score } from "../score.ts";
import { demandsOf, type MissedClue, missedDemand } from "./hard-mode.ts";
import type { WordRules } from "./schema.ts";

/** With hard mode's demands met, a word can only clash with a row in these two ways. */
function clash(word: string, { guess, marks }: Row, rule: Rule): MissedClue | undefined {
  const expected = score(guess, word, rule);
  for (let i = 0; i < guess.length; i++) {
    if (expected[i] === marks[i]) continue;
    const letter = guess.charAt(i);
    const name = letter.toUpperCase();
    const shown = countOf([...guess].filter((_, j) => marks[j] !== "B").join(""), letter);
    if (shown === 0) return coded("mustNotContain", { letter: name });
    const place = [...guess].findIndex((l, j) => l === letter && word[j] === l && marks[j] !== "G");
    if (place >= 0) return coded("mustNotBeAt", { place: place + 1, letter: name });
    return coded("mustContainOnly", { count: shown, letter: name });
  }
  return undefined;
}

/** Names a clue that shows a word cannot be the secret, or nothing if it fits every row. */
export function ignoredClue(
  word: string,
  rows: readonly Row[],
  rule: Rule,
): MissedClue | undefined {
  return (
    missedDemand(word, demandsOf(rows, rule)) ??
    rows.map((row) => clash(word, row, rule)).find(Boolean)
  );
}

/** Why hard or strict mode forbids a guess after these rows, if it does. */
export function brokenMode(
  guess: string,
  rows: readonly Row[],
  { rule, hard, strict }: Pick<WordRules, "rule" | "hard" | "strict">,
): MissedClue | undefined {
  if (strict) return ignoredClue(guess, rows, rule);
  return hard ? missedDemand(guess, demandsOf(rows, rule)) : undefined;
}
