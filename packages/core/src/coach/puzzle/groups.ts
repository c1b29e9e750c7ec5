import { isWin, type Rule, score } from "../../rules/score.ts";
import { type Candidates, massOf } from "./candidates.ts";

/** The words that would give a guess the same reply. */
export interface Group {
  marks: string;
  count: number;
  /** The chance of this reply. */
  share: number;
  /** Whether it has the secret, where that is known. */
  held: boolean;
}

/** How a guess divides the words that fit, the likeliest reply first. */
export function splitOf(
  guess: string,
  candidates: Candidates,
  rule: Rule,
  secret?: string,
): Group[] {
  const groups = new Map<string, Group>();
  candidates.words.forEach((word, i) => {
    const marks = score(guess, word, rule);
    const group = groups.get(marks) ?? { marks, count: 0, share: 0, held: false };
    groups.set(marks, group);
    group.count++;
    group.held ||= word === secret;
    group.share += candidates.weights?.[i] ?? 1;
  });
  const mass = massOf(candidates);
  return Array.from(groups.values(), (group) => ({ ...group, share: group.share / mass })).sort(
    (a, b) => b.share - a.share,
  );
}

export function largestOf(groups: readonly Group[]): number {
  return groups.reduce((most, { count }) => Math.max(most, count), 0);
}

/** The letters of a guess that some of the words have and others lack, or have elsewhere. */
export function testedBy(guess: string, words: readonly string[]): string[] {
  const divides = (test: (word: string) => boolean) => words.some(test) && !words.every(test);
  const letters = [...guess].filter(
    (letter, i) =>
      divides((word) => word.includes(letter)) || divides((word) => word[i] === letter),
  );
  return [...new Set(letters)];
}

/** The words that a guess leaves on average. */
export function meanLeft(groups: readonly Group[]): number {
  return groups.reduce(
    (sum, { marks, count, share }) => sum + (isWin(marks) ? 0 : share * count),
    0,
  );
}
