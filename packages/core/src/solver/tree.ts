import { type Row, score } from "../rules/score.ts";
import type { Branch } from "./branch.ts";
import type { LoadedPosition } from "./load.ts";
import type { Plan } from "./types.ts";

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
}

const TRAPS = 3;
const HARDEST = 4;

/** By candidate, the guesses that a tree takes to find it; `Infinity` if it is lost. */
export function playOut({ position, words }: LoadedPosition, tree: Tree): number[] {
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

/** How many words are won in each number of guesses. */
export function spreadOf(taken: readonly number[]): Record<number, number> {
  const spread: Record<number, number> = {};
  for (const guesses of taken) if (guesses < Infinity) spread[guesses] = (spread[guesses] ?? 0) + 1;
  return spread;
}

export function figuresOf(
  { weights }: LoadedPosition,
  taken: readonly number[],
): Omit<Plan, "guess" | "proven"> {
  const worst = Math.max(0, ...Object.keys(spreadOf(taken)).map(Number));
  return { ...sumUp(taken), worst, ...(weights && { weighed: sumUp(taken, weights) }) };
}

/** The branches that lose most words, or else take the most guesses. */
export function trapsAmong(
  loaded: LoadedPosition,
  branches: readonly Branch[],
  taken: readonly number[],
): Trap[] {
  const takes = (secret: number) => Math.min(taken[secret] as number, Number.MAX_SAFE_INTEGER);
  const trapOf = ({ secrets, rows }: Branch): Trap => {
    const { wins, total } = sumUp(secrets.map((secret) => taken[secret] as number));
    const hardest = secrets.toSorted((a, b) => takes(b) - takes(a)).slice(0, HARDEST);
    const expected = wins > 0 ? total / wins : null;
    const words = hardest.map((secret) => loaded.words[secret] as string);
    return { rows, left: secrets.length, lost: secrets.length - wins, expected, hardest: words };
  };
  return branches
    .map(trapOf)
    .filter(({ left, lost }) => left > 1 || lost > 0)
    .sort((a, b) => b.lost - a.lost || (b.expected ?? 0) - (a.expected ?? 0))
    .slice(0, TRAPS);
}
