import { type Row, type Rule, score } from "@wordie/core";
import type { SearchSpace, Tree } from "@wordie/core/coach";

/** One reply to a tree's guess. */
export interface TreeReply {
  row: Row;
  /** The words that it leaves. */
  words: string[];
  /** What to play next; nothing if no turn is left. */
  tree: Tree | undefined;
}

/** Every reply but a win, with the commonest first. */
export function repliesOf(
  { guess, next }: Tree,
  words: readonly string[],
  rule: Rule,
): TreeReply[] {
  const replies = new Map<string, TreeReply>();
  for (const word of words.filter((other) => other !== guess)) {
    const marks = score(guess, word, rule);
    if (replies.get(marks)?.words.push(word)) continue;
    replies.set(marks, { row: { guess, marks }, words: [word], tree: next[marks] });
  }
  return [...replies.values()].sort((a, b) => b.words.length - a.words.length);
}

/** Where these marks lead, as far as the tree has them: a better plan may have replaced it. */
export function repliesAlong(
  root: Tree,
  path: readonly string[],
  { candidates, position }: SearchSpace,
) {
  const rows: Row[] = [];
  let [tree, left] = [root, candidates.words.length];
  let replies = repliesOf(root, candidates.words, position.rule);
  for (const marks of path) {
    const reply = replies.find(({ row }) => row.marks === marks);
    if (!reply?.tree) break;
    rows.push(reply.row);
    [tree, left] = [reply.tree, reply.words.length];
    replies = repliesOf(tree, reply.words, position.rule);
  }
  return { rows, guess: tree.guess, left, replies };
}
