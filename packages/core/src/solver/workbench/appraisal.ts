import { brokenMode } from "../../games/words/clues.ts";
import { EXACT, isWorthwhile, SKETCH, WIDTHS } from "../passes.ts";
import { loadPuzzle, type Puzzle } from "../puzzle.ts";
import type { Plan, Position } from "../types.ts";
import { Watch } from "../watch.ts";
import { type Branch, branchesAfter, enter, needsSearch, trunkOf } from "./branch.ts";
import { figuresOf, playOut, spreadOf, type Trap, type Tree, trapsAmong } from "./tree.ts";

/** A strategy written out, and the figures of that very strategy. */
export interface Appraisal extends Plan {
  tree: Tree;
  /** How many words are won in each number of guesses. */
  spread: Record<number, number>;
  traps: Trap[];
}

/** Where the opening ends and the solver takes over. */
interface End {
  branch: Branch;
  /** The node to be filled in. */
  node: Tree;
  /** The least cost found, and the width that found it. */
  cost: number;
  width: number;
}

/** Plays the opening's words in turn, until they run out or the mode forbids one. */
function open(puzzle: Puzzle, branch: Branch, opening: readonly string[], ends: End[]): Tree {
  const { rule, mode } = puzzle.position;
  const rules = { rule, hard: mode === "hard", strict: mode === "strict" };
  const guess = opening[branch.rows.length];
  if (guess !== undefined && !brokenMode(guess, branch.rows, rules)) {
    return treeOf(puzzle, branch, guess, (next) => open(puzzle, next, opening, ends));
  }
  const node = { guess: "", next: {} };
  ends.push({ branch, node, cost: 0, width: needsSearch(branch) ? SKETCH : EXACT });
  return node;
}

function treeOf(puzzle: Puzzle, branch: Branch, guess: string, then: (next: Branch) => Tree): Tree {
  const branches = branch.turnsLeft > 1 ? branchesAfter(puzzle, branch, guess) : [];
  const entries = branches.map((next) => [next.rows.at(-1)?.marks, then(next)]);
  return { guess, next: Object.fromEntries(entries) };
}

function grow(puzzle: Puzzle, branch: Branch, width: number): Tree {
  const word = needsSearch(branch)
    ? enter(puzzle, branch).guessForBranch(width)
    : branch.secrets[0];
  return treeOf(puzzle, branch, puzzle.words[word as number] as string, (next) =>
    grow(puzzle, next, width),
  );
}

function improve(puzzle: Puzzle, ends: readonly End[]): void {
  for (const end of ends) end.cost = enter(puzzle, end.branch).solveBranch(SKETCH, Infinity);
  for (const width of WIDTHS) {
    const cost = ends.reduce((sum, end) => sum + end.cost, 0);
    if (!isWorthwhile(width, puzzle, { cost })) continue;
    // A proof of one large branch can take so long that the small ones had better not wait for it.
    for (const end of width === EXACT ? ends.toReversed() : ends) {
      // One more than its cost, so that the memo ends up with a strategy and not just a bound.
      const found = enter(puzzle, end.branch).solveBranch(width, end.cost + 1);
      if (found <= end.cost) Object.assign(end, { cost: found, width });
    }
  }
}

/**
 * The best strategy found that starts with these words, played in turn whatever their marks. It
 * learns nothing from other searches, so the same work always gives the same tree.
 */
export function appraise(
  position: Position,
  opening: readonly string[],
  stop: (work: number) => boolean = () => false,
): Appraisal {
  const watch = new Watch();
  const puzzle = loadPuzzle(position, watch.poll);
  const ends: End[] = [];
  const tree = open(puzzle, trunkOf(puzzle), opening, ends);
  const unsettled = ends.filter(({ width }) => width === SKETCH);
  watch.runQuietly(stop, () => improve(puzzle, unsettled));
  for (const { branch, node, width } of ends) Object.assign(node, grow(puzzle, branch, width));
  const taken = playOut(puzzle, tree);
  return {
    guess: opening.join(),
    ...figuresOf(puzzle, taken),
    proven: ends.every(({ width }) => width === EXACT),
    tree,
    spread: spreadOf(taken),
    traps: trapsAmong(
      puzzle,
      ends.map(({ branch }) => branch),
      taken,
    ),
  };
}
