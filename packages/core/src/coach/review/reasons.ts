import { countOf, type Row } from "../../rules/score.ts";
import type { MissedClue } from "../../rules/words/hard-mode.ts";
import { type Candidates, chanceIn } from "../puzzle/candidates.ts";
import { type Group, largestOf, testedBy } from "../puzzle/groups.ts";
import { having } from "../puzzle/letters.ts";
import type { Division, LetterEdge, Reason } from "./reason.ts";

/** A turn on one board, beside the advice for it. */
export interface Comparison {
  guess: string;
  advice: string;
  candidates: Candidates;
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
function familyFor(probe: string, { words }: Candidates, rival = ""): Reason | undefined {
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

function praise({ guess, candidates, played, isLastTurn }: Comparison): Reason {
  const chance = chanceIn(candidates, guess);
  if (isLastTurn) return { code: "goodLastTry", chance };
  if (chance > 0) return { code: "goodTry", chance, played: divisionOf(played) };
  const letters = testedBy(guess, candidates.words);
  return familyFor(guess, candidates) ?? { code: "goodProbe", letters, played: divisionOf(played) };
}

/** The plainest true thing that sets the advice above the guess. */
function fault(turn: Comparison): Reason {
  const { guess, advice, candidates, rows, clue, used } = turn;
  const [played, advised] = [divisionOf(turn.played), divisionOf(turn.advised)];
  const [chance, adviceChance] = [chanceIn(candidates, guess), chanceIn(candidates, advice)];
  const isFew = candidates.words.length <= FEW_WORDS;
  const isFiner = advised.groups > played.groups && advised.largest <= played.largest;
  if (chance === 0 && !clue && (isFew || turn.isLastTurn) && adviceChance > 0) {
    return { code: "unlikelyWord" };
  }
  if (candidates.words.length === 1) return { code: "missedOnlyWord", clue };
  if (turn.isLastTurn && chance === 0) return { code: "hadToWin", clue };
  if (turn.isLastTurn) return { code: "lessLikely", played: chance, advised: adviceChance, used };
  if (played.groups === 1) return { code: "nothingNew" };
  const family = familyFor(advice, candidates, guess);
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
    const isProbe = adviceChance === 0 && candidates.words.length <= 2 * FEW_WORDS;
    const letters = isProbe ? testedBy(advice, candidates.words) : [];
    const edge = letterEdge(guess, advice, candidates.words, rows);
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

/** One letter is worth pointing out if this many times as many words have it as have the other. */
const COMMONER = 2;
/** Below this share of the words, or this many, no letter is what a player would call common. */
const COMMON = 0.2;
const FEWEST = 3;

/** The habit that would have led from a guess towards the advice, if their letters show one. */
function letterEdge(
  guess: string,
  advice: string,
  words: readonly string[],
  rows: readonly Row[],
): LetterEdge | null {
  const untriedIn = (word: string) =>
    [...new Set(word)]
      .filter((letter) => !rows.some((row) => row.guess.includes(letter)))
      .map((letter) => ({ letter, count: having(letter, words) }));
  const [ours, theirs] = [untriedIn(guess), untriedIn(advice)];
  const telling = theirs.filter(({ count }) => count > 0 && count < words.length);
  // One old letter in a new place is often good play, and letters that no word has are no credit.
  if (theirs.length >= ours.length + 2 && telling.length > ours.length) {
    return { code: "moreLetters", played: ours.length, advised: theirs.length };
  }
  const [played] = ours
    .filter(({ letter }) => !advice.includes(letter))
    .sort((a, b) => a.count - b.count);
  const [advised] = telling
    .filter(({ letter }) => !guess.includes(letter))
    .sort((a, b) => b.count - a.count);
  if (!played || !advised) return null;
  const least = Math.max(FEWEST, COMMONER * played.count, COMMON * words.length);
  return advised.count >= least ? { code: "commonerLetter", played, advised } : null;
}
