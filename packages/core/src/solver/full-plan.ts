/** A whole strategy, written out as a tree. */

import { brokenMode } from "../rules/hard-mode.ts";
import { isWin, type Row, score } from "../rules/score.ts";
import { type LoadedPosition, loadPosition, type Plan, type Position } from "./position.ts";
import { SearchMonitor } from "./search-monitor.ts";
import { EXACT, isWorthwhile, SKETCH, WIDTHS } from "./search-passes.ts";

/** A position that the loaded one can lead to. */
interface Branch {
  /** The numbers of the candidates that are left, rising. */
  secrets: number[];
  /** The rows played since the loaded position's own. */
  rows: Row[];
  turnsLeft: number;
}

function rootOf({ position }: LoadedPosition): Branch {
  const turnsLeft = position.turnsLeft ?? Infinity;
  return { secrets: position.candidates.map((_, number) => number), rows: [], turnsLeft };
}

/** Where a guess can lead other than to a win, the largest branch first. */
function branchesAfter({ words, position }: LoadedPosition, from: Branch, guess: string): Branch[] {
  const branches = new Map<string, Branch>();
  for (const secret of from.secrets) {
    const marks = score(guess, words[secret] as string, position.rule);
    if (isWin(marks) || branches.get(marks)?.secrets.push(secret)) continue;
    const rows = [...from.rows, { guess, marks }];
    branches.set(marks, { secrets: [secret], rows, turnsLeft: from.turnsLeft - 1 });
  }
  return [...branches.values()].sort((a, b) => b.secrets.length - a.secrets.length);
}

/** Otherwise nothing beats trying the words in turn, the likeliest first. */
function needsSearch({ secrets, turnsLeft }: Branch): boolean {
  return secrets.length > 2 && turnsLeft > 1;
}

/** Names a branch to the kernel, for its next call. */
function enter(
  loaded: LoadedPosition,
  { secrets, rows, turnsLeft }: Branch,
): LoadedPosition["kernel"] {
  const { kernel, position } = loaded;
  const address = kernel.beginBranch(secrets.length, Math.min(turnsLeft, secrets.length));
  new Int32Array(kernel.memory.buffer, address).set(secrets);
  if (position.mode !== "free") {
    for (const { guess } of rows) kernel.addBranchRow(loaded.numberOf(guess));
  }
  return kernel;
}

/** A complete strategy. `next` has every reply but a win, for as long as a turn is left. */
export interface Tree {
  guess: string;
  next: Record<string, Tree>;
}

/** A reply to the opening that leaves much to do. */
export interface Trap {
  rows: Row[];
  /** How many words it leaves, and how many of those are lost. */
  left: number;
  lost: number;
  /** The guesses that its wins take on average, counted from the start; null without any. */
  expected: number | null;
  /** A few of the words that are lost or take longest. */
  hardest: string[];
  /** Given weights: `expected` with each word at its own chance, and the chance of a win from here. */
  likely?: { expected: number | null; chance: number };
}

const TRAPS = 3;
const HARDEST = 4;

/** By candidate, the guesses that a tree takes to find it; `Infinity` if it is lost. */
function playOut({ position, words }: LoadedPosition, tree: Tree): number[] {
  return position.candidates.map((_, number) => {
    const secret = words[number] as string;
    let node: Tree | undefined = tree;
    for (let guesses = 1; node; guesses++) {
      if (node.guess === secret) return guesses;
      node = node.next[score(node.guess, secret, position.rule)];
    }
    return Infinity;
  });
}

function sumUp(taken: readonly number[], weights?: readonly number[]) {
  const sums = { wins: 0, total: 0 };
  for (const [i, guesses] of taken.entries()) {
    if (guesses === Infinity) continue;
    sums.wins += weights?.[i] ?? 1;
    sums.total += guesses * (weights?.[i] ?? 1);
  }
  return sums;
}

/** How many words, or how much of what `weights` counts, are won in each number of guesses. */
function spreadOf(taken: readonly number[], weights?: readonly number[]): Record<number, number> {
  const spread: Record<number, number> = {};
  for (const [i, guesses] of taken.entries()) {
    if (guesses < Infinity) spread[guesses] = (spread[guesses] ?? 0) + (weights?.[i] ?? 1);
  }
  return spread;
}

function figuresOf(
  { weights }: LoadedPosition,
  taken: readonly number[],
): Omit<Plan, "guess" | "proven"> {
  const worst = Math.max(0, ...Object.keys(spreadOf(taken)).map(Number));
  return { ...sumUp(taken), worst, ...(weights && { weighed: sumUp(taken, weights) }) };
}

/** The branches that lose most, or else take the most guesses, by weight if there is any. */
function trapsAmong(
  { words, weights }: LoadedPosition,
  branches: readonly Branch[],
  taken: readonly number[],
): Trap[] {
  const takes = (secret: number) => Math.min(taken[secret] as number, Number.MAX_SAFE_INTEGER);
  const outcomeOf = (secrets: readonly number[], by?: readonly number[]) => {
    const own = secrets.map((secret) => by?.[secret] ?? 1);
    const all = own.reduce((sum, weight) => sum + weight);
    const { wins, total } = sumUp(
      secrets.map((secret) => taken[secret] as number),
      own,
    );
    return { lost: all - wins, expected: wins > 0 ? total / wins : null, chance: wins / all };
  };
  return branches
    .map((branch) => ({ ...branch, ...outcomeOf(branch.secrets, weights) }))
    .filter(({ secrets, lost }) => secrets.length > 1 || lost > 0)
    .sort((a, b) => b.lost - a.lost || (b.expected ?? 0) - (a.expected ?? 0))
    .slice(0, TRAPS)
    .map(({ rows, secrets, expected, chance }) => {
      const plain = outcomeOf(secrets);
      const hardest = secrets.toSorted((a, b) => takes(b) - takes(a)).slice(0, HARDEST);
      return {
        rows,
        left: secrets.length,
        lost: plain.lost,
        expected: plain.expected,
        hardest: hardest.map((secret) => words[secret] as string),
        ...(weights && { likely: { expected, chance } }),
      };
    });
}

/** A strategy written out, and the figures of that very strategy. */
export interface FullPlan extends Plan {
  tree: Tree;
  /** How many words are won in each number of guesses. */
  spread: Record<number, number>;
  /** Given weights, the chance of winning in each number of guesses. */
  likelySpread?: Record<number, number>;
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
  const mass = loaded.weights?.reduce((sum, weight) => sum + weight) ?? 0;
  const chances = loaded.weights?.map((weight) => weight / mass);
  return {
    guess: opening.join(),
    ...figuresOf(loaded, taken),
    proven: ends.every(({ width }) => width === EXACT),
    tree,
    spread: spreadOf(taken),
    ...(chances && { likelySpread: spreadOf(taken, chances) }),
    traps: trapsAmong(
      loaded,
      ends.map(({ branch }) => branch),
      taken,
    ),
  };
}
