import { type Row, type Rule, score } from "@wordie/core";
import type { Tree } from "@wordie/core/coach/workbench";

/** One reply to a tree's guess. */
export interface Twig {
  row: Row;
  /** The words that it leaves. */
  words: string[];
  /** What to play next; nothing if no turn is left. */
  tree: Tree | undefined;
}

/** Every reply but a win, with the commonest first. */
export function twigsOf({ guess, next }: Tree, words: readonly string[], rule: Rule): Twig[] {
  const twigs = new Map<string, Twig>();
  for (const word of words.filter((other) => other !== guess)) {
    const marks = score(guess, word, rule);
    if (twigs.get(marks)?.words.push(word)) continue;
    twigs.set(marks, { row: { guess, marks }, words: [word], tree: next[marks] });
  }
  return [...twigs.values()].sort((a, b) => b.words.length - a.words.length);
}
