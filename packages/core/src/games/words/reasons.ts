import { chanceIn, type Field } from "../../coach/field.ts";
import type { Division, Reason } from "../../coach/reason.ts";
import { countOf, isWin, type Row } from "../../score.ts";
import type { MissedClue } from "./hard-mode.ts";
import { letterEdge } from "./letter-edge.ts";
import { type Group, largestOf, testedBy } from "./split.ts";

/** A turn on one board, beside the advice for it. */
export interface Comparison {
  guess: string;
  advice: string;
  field: Field;
  rows: readonly Row[];
  played: Group[];
  advised: Group[];
  /** The clue that ruled the guess out as the secret. */
  clue: MissedClue | null;
  isGood: boolean;
  isLastTurn: boolean;
  /** Whether the guess is a past answer, under odds that count that against it. */
  used: boolean;
}

/** Past this many words, a player looks for letters rather than for the word. */
const FEW_WORDS = 12;
const SMALLEST_FAMILY = 3;
/** A word this many times as likely as another is the first thing to point out. */
const LIKELIER = 2;
/** A smaller gap between two chances explains nothing. */
const NOTICEABLE = 0.05;

const divisionOf = (groups: Group[]): Division => ({
  groups: groups.length,
  largest: largestOf(groups),
});

/** The words that a guess leaves on average. */
export function meanLeft(groups: readonly Group[]): number {
  return groups.reduce(
    (sum, { marks, count, share }) => sum + (isWin(marks) ? 0 : share * count),
    0,
  );
}

/** A pattern such as `_ight` that most of the words fit, or one with two blanks that all do. */
function familyIn(
  words: readonly string[],
): { pattern: string; members: readonly string[] } | null {
  if (words.length < SMALLEST_FAMILY || words.length > 2 * FEW_WORDS) return null;
  const families = new Map<string, string[]>();
  for (const word of words) {
    for (let i = 0; i < word.length; i++) {
      const pattern = `${word.slice(0, i)}_${word.slice(i + 1)}`;
      families.set(pattern, [...(families.get(pattern) ?? []), word]);
    }
  }
  const [pattern = "", members = []] =
    [...families].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  if (members.length >= Math.max(SMALLEST_FAMILY, words.length / 2)) return { pattern, members };
  const shared = Array.from(words[0] ?? "", (l, i) =>
    words.every((word) => word[i] === l) ? l : "_",
  );
  const blanks = countOf(shared.join(""), "_");
  return blanks <= 2 && blanks < shared.length / 2
    ? { pattern: shared.join(""), members: words }
    : null;
}

/** The family among the words, if `probe` tests several letters for it, and more than `rival`. */
function familyFor(probe: string, { words }: Field, rival = ""): Reason | undefined {
  const family = familyIn(words);
  if (!family) return undefined;
  const { pattern, members } = family;
  const letters = testedBy(probe, members);
  if (letters.length < 2 || letters.length <= testedBy(rival, members).length) return undefined;
  return { code: "family", pattern, count: members.length, probe, letters };
}

/** The letters of a guess that an earlier row showed not to be in the word at all. */
function greyLetters(guess: string, rows: readonly Row[]): string[] {
  const isGrey = (letter: string, { guess: word, marks }: Row) =>
    word.includes(letter) && [...word].every((l, i) => l !== letter || marks[i] === "B");
  return [...new Set(guess)].filter((letter) => rows.some((row) => isGrey(letter, row)));
}

function praise({ guess, field, played, isLastTurn }: Comparison): Reason {
  const chance = chanceIn(field, guess);
  if (isLastTurn) return { code: "goodLastTry", chance };
  if (chance > 0) return { code: "goodTry", chance, played: divisionOf(played) };
  const letters = testedBy(guess, field.words);
  return familyFor(guess, field) ?? { code: "goodProbe", letters, played: divisionOf(played) };
}

/** The plainest true thing that sets the advice above the guess. */
function fault(turn: Comparison): Reason {
  const { guess, advice, field, rows, clue, used } = turn;
  const [played, advised] = [divisionOf(turn.played), divisionOf(turn.advised)];
  const [chance, adviceChance] = [chanceIn(field, guess), chanceIn(field, advice)];
  const isFew = field.words.length <= FEW_WORDS;
  const isFiner = advised.groups > played.groups && advised.largest <= played.largest;
  if (chance === 0 && !clue && (isFew || turn.isLastTurn) && adviceChance > 0) {
    return { code: "unlikelyWord" };
  }
  if (field.words.length === 1) return { code: "missedOnlyWord", clue };
  if (turn.isLastTurn && chance === 0) return { code: "hadToWin", clue };
  if (turn.isLastTurn) return { code: "lessLikely", played: chance, advised: adviceChance, used };
  if (played.groups === 1) return { code: "nothingNew" };
  const family = familyFor(advice, field, guess);
  if (family && isFiner) return family;
  const isLikelier = chance > 0 && adviceChance >= LIKELIER * chance;
  if (isLikelier && (adviceChance - chance >= 0.2 || (isFew && !isFiner))) {
    return { code: "lessLikely", played: chance, advised: adviceChance, used };
  }
  if (chance === 0 && adviceChance >= 1 / FEW_WORDS && advised.groups >= played.groups) {
    if (!isFiner || adviceChance >= 0.25)
      return { code: "noTryForWin", chance: adviceChance, clue };
  }
  const grey = greyLetters(guess, rows);
  if (isFiner && grey.length >= 2) return { code: "greyLetters", letters: grey, played, advised };
  const isVisible = advised.groups > played.groups || advised.largest < played.largest;
  if (isVisible && advised.groups >= played.groups) {
    const isProbe = adviceChance === 0 && field.words.length <= 2 * FEW_WORDS;
    const letters = isProbe ? testedBy(advice, field.words) : [];
    const edge = letterEdge(guess, advice, field.words, rows);
    return { code: "coarserSplit", letters, edge, played, advised };
  }
  if (chance === 0 && adviceChance >= 1 / FEW_WORDS) {
    return { code: "noTryForWin", chance: adviceChance, clue };
  }
  if (chance > 0 && adviceChance >= chance + NOTICEABLE) {
    return { code: "lessLikely", played: chance, advised: adviceChance, used };
  }
  return { code: "harderGroups", played, advised };
}

export function reasonFor(turn: Comparison): Reason {
  return turn.isGood ? praise(turn) : fault(turn);
}
