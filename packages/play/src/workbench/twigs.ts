import { type Row, type Rule, score } from "@wordie/core";
import type { Bench, Tree } from "@wordie/core/coach/workbench";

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

/** Where these marks lead, as far as the tree has them: a better plan may have replaced it. */
export function twigsAlong(root: Tree, path: readonly string[], { field, position }: Bench) {
  const rows: Row[] = [];
  let [tree, left] = [root, field.words.length];
  let twigs = twigsOf(root, field.words, position.rule);
  for (const marks of path) {
    const twig = twigs.find(({ row }) => row.marks === marks);
    if (!twig?.tree) break;
    rows.push(twig.row);
    [tree, left] = [twig.tree, twig.words.length];
    twigs = twigsOf(tree, twig.words, position.rule);
  }
  return { rows, guess: tree.guess, left, twigs };
}
