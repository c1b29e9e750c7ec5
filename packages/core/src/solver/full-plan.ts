import { brokenMode } from "../rules/words/clues.ts";
import { type Branch, branchesAfter, enter, needsSearch, rootOf } from "./branch.ts";
import { type LoadedPosition, loadPosition } from "./load.ts";
import { SearchMonitor } from "./monitor.ts";
import { EXACT, isWorthwhile, SKETCH, WIDTHS } from "./passes.ts";
import { figuresOf, playOut, spreadOf, type Trap, type Tree, trapsAmong } from "./tree.ts";
import type { Plan, Position } from "./types.ts";

/** A strategy written out, and the figures of that very strategy. */
export interface FullPlan extends Plan {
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
function open(
  loaded: LoadedPosition,
  branch: Branch,
  opening: readonly string[],
  ends: End[],
): Tree {
  const { rule, mode } = loaded.position;
  const rules = { rule, hard: mode === "hard", strict: mode === "strict" };
  const guess = opening[branch.rows.length];
  if (guess !== undefined && !brokenMode(guess, branch.rows, rules)) {
    return treeOf(loaded, branch, guess, (next) => open(loaded, next, opening, ends));
  }
  const node = { guess: "", next: {} };
  ends.push({ branch, node, cost: 0, width: needsSearch(branch) ? SKETCH : EXACT });
  return node;
}

function treeOf(
  loaded: LoadedPosition,
  branch: Branch,
  guess: string,
  then: (next: Branch) => Tree,
): Tree {
  const branches = branch.turnsLeft > 1 ? branchesAfter(loaded, branch, guess) : [];
  const entries = branches.map((next) => [next.rows.at(-1)?.marks, then(next)]);
  return { guess, next: Object.fromEntries(entries) };
}

function grow(loaded: LoadedPosition, branch: Branch, width: number): Tree {
  const word = needsSearch(branch)
    ? enter(loaded, branch).guessForBranch(width)
    : branch.secrets[0];
  return treeOf(loaded, branch, loaded.words[word as number] as string, (next) =>
    grow(loaded, next, width),
  );
}

function improve(loaded: LoadedPosition, ends: readonly End[]): void {
  for (const end of ends) end.cost = enter(loaded, end.branch).solveBranch(SKETCH, Infinity);
  for (const width of WIDTHS) {
    const cost = ends.reduce((sum, end) => sum + end.cost, 0);
    if (!isWorthwhile(width, loaded, { cost })) continue;
    // A proof of one large branch can take so long that the small ones had better not wait for it.
    for (const end of width === EXACT ? ends.toReversed() : ends) {
      // One more than its cost, so that the memo ends up with a strategy and not just a bound.
      const found = enter(loaded, end.branch).solveBranch(width, end.cost + 1);
      if (found <= end.cost) Object.assign(end, { cost: found, width });
    }
  }
}

/**
 * The best strategy found that starts with these words, played in turn whatever their marks. It
 * learns nothing from other searches, so the same work always gives the same tree.
 */
export function buildFullPlan(
  position: Position,
  opening: readonly string[],
  stop: (work: number) => boolean = () => false,
): FullPlan {
  const monitor = new SearchMonitor();
  const loaded = loadPosition(position, monitor.poll);
  const ends: End[] = [];
  const tree = open(loaded, rootOf(loaded), opening, ends);
  const unsettled = ends.filter(({ width }) => width === SKETCH);
  monitor.runQuietly(stop, () => improve(loaded, unsettled));
  for (const { branch, node, width } of ends) Object.assign(node, grow(loaded, branch, width));
  const taken = playOut(loaded, tree);
  return {
    guess: opening.join(),
    ...figuresOf(loaded, taken),
    proven: ends.every(({ width }) => width === EXACT),
    tree,
    spread: spreadOf(taken),
    traps: trapsAmong(
      loaded,
      ends.map(({ branch }) => branch),
      taken,
    ),
  };
}
