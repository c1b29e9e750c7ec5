import { alphabetOf } from "../../rules/languages.ts";
import { isWin, type Row, type Rule, score, sieveFor } from "../../rules/score.ts";
import { MAX_SUM, type Position } from "../../solver/position.ts";
import type { Odds } from "../odds/wordle.ts";
import type { Lists } from "./lists.ts";
import type { Puzzle } from "./puzzle.ts";

/** The words that could still be one board's secret. */
export interface Candidates {
  /** Those worth planning for, likeliest first. */
  words: string[];
  /** Under odds, a whole number for each of `words`, in proportion to its chance. */
  weights: number[] | undefined;
  /** The same as shares of 1: like every figure of a plan, they take the secret to be in `words`. */
  chances: number[] | undefined;
  /** Under odds, the chance that it is not, but is a rarer or a withheld word. */
  unplanned: number | undefined;
  /** Every other word that fits and may be shown, likeliest first. */
  rarer: string[];
  /** How many more words fit that are not shown. */
  withheld: number;
  /** Set if, under odds, one of those is likelier than any that is shown. */
  withheldLeads?: true;
  /** Whether no answer fitted, so that the words come from the whole dictionary. */
  widened: boolean;
  /** Whether nothing fitted but withheld words, which are then the `words`. */
  lastResort: boolean;
}

/** The solver is quickest while the weights of a few dozen words add up to under 2^16. */
const WEIGHT = { heaviest: 1024, all: 60_000 };
/** Among dictionary words, one this many times less likely than another waits its turn. */
const FAR_BEHIND = 8;

const chanceMaps = new WeakMap<Odds, Map<string, number>>();

function chancesIn(odds: Odds): (word: string) => number {
  const chances = chanceMaps.get(odds) ?? new Map<string, number>();
  const least = Math.min(...odds.groups.map(({ chance }) => chance || 1));
  if (chances.size === 0) {
    // A third of the dictionary has the least chance, which needs no entry.
    for (const { chance, words } of odds.groups.filter((group) => group.chance > least)) {
      for (const word of words.split(" ")) chances.set(word, chance);
    }
    chanceMaps.set(odds, chances);
  }
  return (word) => chances.get(word) || least;
}

/** The lists with only the words that pass a test. */
function narrowed(lists: Lists, fits: (word: string) => boolean): Lists {
  const { answers, guesses, withheld, odds } = lists;
  return {
    answers: answers.filter(fits),
    guesses: guesses.filter(fits),
    withheld: withheld?.filter(fits),
    odds,
  };
}

/** Words in order of chance, with equals left as they were. There are only a few chances. */
function ranked(words: readonly string[], chanceOf: (word: string) => number) {
  const equals = new Map<number, string[]>();
  let total = 0;
  for (const word of words) {
    const chance = chanceOf(word);
    total += chance;
    if (!equals.get(chance)?.push(word)) equals.set(chance, [word]);
  }
  const lists = [...equals].sort(([a], [b]) => b - a).map(([, list]) => list);
  return { words: ([] as string[]).concat(...lists), total };
}

/** Whole numbers in proportion to chances that don't rise, as fine as the solver takes at speed. */
function weightsOf(chances: readonly number[]): number[] {
  const [top = 0] = chances;
  if (top === chances.at(-1)) return chances.map(() => 1);
  const sum = chances.reduce((all, chance) => all + chance, 0);
  const wanted = Math.max(WEIGHT.heaviest / top, WEIGHT.all / sum);
  const scale = Math.min(wanted, (MAX_SUM - chances.length) / sum);
  return chances.map((chance) => Math.max(1, Math.round(scale * chance)));
}

/** Sorts out lists in which every word fits. */
function candidatesOf({ answers, guesses, withheld = [], odds }: Lists): Candidates {
  const seen = new Set<string>();
  const layers = [answers, guesses, withheld].map((list) =>
    list.filter((word) => !seen.has(word) && seen.add(word)),
  );
  const first = layers.findIndex((layer) => layer.length > 0);
  const common = {
    withheld: first === 2 ? 0 : (layers[2]?.length ?? 0),
    widened: first !== 0,
    lastResort: first === 2,
  };
  const chanceOf = odds && chancesIn(odds);
  const sorted = layers.map((words) => (chanceOf ? ranked(words, chanceOf) : { words, total: 0 }));
  let words = sorted[first]?.words ?? [];
  let rarer = (first === 0 && sorted[1]?.words) || [];
  const even = { weights: undefined, chances: undefined, unplanned: undefined };
  if (!chanceOf) return { words, ...even, rarer, ...common };

  const top = chanceOf(words[0] ?? "");
  if (first === 1) {
    rarer = words.filter((word) => chanceOf(word) * FAR_BEHIND < top);
    words = words.slice(0, words.length - rarer.length);
  }
  const all = sorted.reduce((sum, { total }) => sum + total, 0);
  const exact = words.map(chanceOf);
  const planned = exact.reduce((sum, chance) => sum + chance, 0);
  const weights = weightsOf(exact);
  const mass = weights.reduce((sum, weight) => sum + weight, 0);
  return {
    words,
    ...(sorted[2]?.words.some((word) => chanceOf(word) > top) && { withheldLeads: true }),
    weights,
    // From the weights, so that what is proven for those is true of what is shown.
    chances: weights.map((weight) => weight / mass),
    unplanned: rarer.length + common.withheld > 0 ? 1 - planned / all : 0,
    rarer,
    ...common,
  };
}

export function fitting(lists: Lists, length: number, fits: (word: string) => boolean): Candidates {
  return candidatesOf(narrowed(lists, (word) => word.length === length && fits(word)));
}

/** Gives the candidates after any rows, sifting the lists only once for rows that begin alike. */
export function candidatesByRows(lists: Lists, length: number, rule: Rule) {
  const sifted = new Map([["", narrowed(lists, (word) => word.length === length)]]);
  function after(rows: readonly Row[]): Lists {
    const key = rows.map(({ guess, marks }) => guess + marks).join();
    const left =
      sifted.get(key) ?? narrowed(after(rows.slice(0, -1)), sieveFor(rows.slice(-1), rule));
    sifted.set(key, left);
    return left;
  }
  return (rows: readonly Row[]): Candidates => candidatesOf(after(rows));
}

export function massOf({ words, weights }: Candidates): number {
  return weights?.reduce((sum, weight) => sum + weight, 0) ?? words.length;
}

/** A word's chance of being the secret, or 0 if it is not one of the `words`. */
export function chanceIn({ words, chances }: Candidates, word: string): number {
  const at = words.indexOf(word);
  return at < 0 ? 0 : (chances?.[at] ?? 1 / words.length);
}

/** The chances to tell a person: those of the plan, unless the likeliest word is left out of it. */
export function shownChances({ chances, unplanned = 0, withheldLeads }: Candidates) {
  return withheldLeads ? chances?.map((chance) => chance * (1 - unplanned)) : chances;
}

/** A board in the solver's terms. */
export function positionOf(
  puzzle: Puzzle,
  candidates: Candidates,
  guesses: readonly string[],
): Position {
  const { rows, rule, turns, hard, strict } = puzzle;
  return {
    candidates: candidates.words,
    weights: candidates.weights,
    alphabet: alphabetOf(puzzle),
    language: puzzle.language?.code,
    guesses,
    rule,
    mode: strict ? "strict" : hard ? "hard" : "free",
    rows,
    turnsLeft: turns === null ? null : turns - rows.length,
  };
}

/** An unsolved board just before a guess. */
export interface OpenBoard {
  puzzle: Puzzle;
  candidates: Candidates;
}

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

/** English letters, commonest first, to break ties and for words that no list has. */
const BY_FREQUENCY = "esiarntolcdupmghbyfvkwzxqj";

export function having(letter: string, words: readonly string[]): number {
  return words.filter((word) => word.includes(letter)).length;
}

/** Of the available letters, the one that the most words have. */
export function likeliestLetter(words: readonly string[], available: string): string | undefined {
  return [...new Set(BY_FREQUENCY + available)]
    .filter((letter) => available.includes(letter))
    .map((letter) => ({ letter, count: having(letter, words) }))
    .sort((a, b) => b.count - a.count)[0]?.letter;
}
