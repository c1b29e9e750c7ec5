import type { MissedClue } from "../../rules/hard-mode.ts";
import { countOf, type Row } from "../../rules/score.ts";
import {
  type Candidates,
  chanceIn,
  type Group,
  having,
  largestOf,
  testedBy,
} from "../puzzle/candidates.ts";

/** How a guess divides the words: into this many groups, of which the largest has this many. */
interface Division {
  groups: number;
  largest: number;
}

/** What a player could have seen in the letters of two guesses, without counting groups. */
type LetterEdge =
  /** How many letters that no earlier guess had are in each. */
  | { code: "moreLetters"; played: number; advised: number }
  /** A new letter that only the one has, and one that only the other has, with the words that have each. */
  | { code: "commonerLetter"; played: LetterCount; advised: LetterCount };

interface LetterCount {
  letter: string;
  count: number;
}

/** Why a turn got its grade, in no language yet. The turn has the guess, the advice and the words. */
export type Reason =
  | { code: "forced" }
  /** More boards were unsolved than turns were left. */
  | { code: "alreadyLost" }
  | { code: "illegal"; clue: MissedClue }
  /** The words left on average after the guess, and after the advice. */
  | { code: "opening"; played: number; advised: number }
  | { code: "missedOnlyWord"; clue: MissedClue | null }
  /** The guess fitted the clues, but was not among the words worth planning for. */
  | { code: "unlikelyWord" }
  /** It had to be the secret, or to solve a board, and could not. */
  | { code: "hadToWin"; clue: MissedClue | null }
  | { code: "nothingNew" }
  /** Both words could have won, with these chances. */
  | { code: "lessLikely"; played: number; advised: number; used: boolean }
  /** `count` words differ only at the blanks in `pattern`, and `probe` tests `letters` for them. */
  | { code: "family"; pattern: string; count: number; probe: string; letters: string[] }
  /** A word that could have won would have told no less. */
  | { code: "noTryForWin"; chance: number; clue: MissedClue | null }
  | { code: "greyLetters"; letters: string[]; played: Division; advised: Division }
  /** `letters` are those that the advice tests, where it is a probe among a few words. */
  | {
      code: "coarserSplit";
      letters: string[];
      edge: LetterEdge | null;
      played: Division;
      advised: Division;
    }
  /** The splits look alike, but the advice's leaves easier words. */
  | { code: "harderGroups"; played: Division; advised: Division }
  /** Against the evil host, who keeps the largest group. */
  | { code: "largestGroup"; played: number; advised: number }
  /** On several boards, some board's only word was played, or was advised and not played. */
  | { code: "certainFirst" }
  | { code: "certainMissed" }
  /** On several boards, the words left on average over them all. */
  | { code: "allBoards"; played: number; advised: number }
  | { code: "goodProbe"; letters: string[]; played: Division }
  | { code: "goodTry"; chance: number; played: Division }
  | { code: "goodLastTry"; chance: number }
  /** In Hangman, the chances of a hit. */
  | { code: "letter"; played: number; advised: number };

/** A turn on one board, beside the advice for it. */
interface Comparison {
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
