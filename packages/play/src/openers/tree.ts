/** The plan behind a recommendation, and walking its tree. */

import { type Row, type Rule, score } from "@wordie/core";
import {
  type Lists,
  type Puzzle,
  type Recommendation,
  type SearchSpace,
  searchSpaceFor,
  type Tree,
} from "@wordie/core/coach";

/** For a guess that the coach has not proven. */
const USUAL_WORK = 5e8;

/**
 * What `valueOpening` needs to write out the plan behind a recommendation. A person's follows the advice,
 * in familiar words; a program's follows the best guess, in any.
 */
export function planBehind(
  recommendation: Recommendation,
  puzzle: Puzzle,
  lists: Lists,
  reader: "person" | "program",
) {
  const plan = (reader === "program" && recommendation.best) || recommendation.advice.plan;
  return {
    space: searchSpaceFor(puzzle, lists, reader === "person" ? lists.familiar : undefined),
    opening: [plan?.guess ?? recommendation.advice.guess],
    work: plan?.proven ? Infinity : USUAL_WORK,
  };
}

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
