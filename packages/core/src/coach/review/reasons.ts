/** Why a guess was good or poor, in letters and words that a player can check on the board. */
import type { MissedClue } from "../../rules/hard-mode.ts";
import { countOf, isWin, type Row, type Rule, score } from "../../rules/score.ts";
import {
  type Candidates,
  chanceIn,
  type Group,
  having,
  largestOf,
  meanLeft,
  testedBy,
} from "../puzzle/candidates.ts";

/** What a word has to offer. */
export interface Merit {
  /** Whether it is one of the likely words. */
  fits: boolean;
  /** Whether its colours would leave no doubt of the answer. */
  settles: boolean;
  /** Its untried letters that some of the likely words have, and others lack. */
  letters: string[];
}

/** A letter, and how many of the likely words have it. */
interface LetterCount {
  letter: string;
  count: number;
}

/**
 * Why a turn got its grade, in no language yet. The turn has the guess, the advice and the likely
 * words. A `better` is the merit of the advice, and a `clue` ruled the guess out as the secret.
 */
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
  | { code: "nothingNew"; better: Merit }
  /** Both words could have won, with these chances. */
  | { code: "lessLikely"; played: number; advised: number; used: boolean }
  /** `words` differ only at the blanks in `pattern`. `probe` tests `letters`, a poorer guess `fewer`. */
  | {
      code: "family";
      pattern: string;
      words: readonly string[];
      probe: string;
      letters: string[];
      fewer: string[];
    }
  /** A word that could have won would have told no less. */
  | { code: "noTryForWin"; chance: number; clue: MissedClue | null }
  | { code: "greyLetters"; letters: string[]; better: Merit }
  /** A known letter went back to a place, counted from 1, that it had been refused. */
  | { code: "samePlace"; letter: string; place: number; better: Merit }
  /** The guess dropped a green or a yellow, and the advice could have won. */
  | { code: "leftOut"; clue: MissedClue; better: Merit }
  /** The guess has the letter more than once, as only `count` of the likely words do. */
  | { code: "doubledLetter"; letter: string; count: number; better: Merit }
  /** These are all the untried letters of the guess. */
  | { code: "fewNewLetters"; letters: string[]; better: Merit }
  /** An untried letter that only the guess has, and one that only the advice has. */
  | { code: "commonerLetter"; played: LetterCount; advised: LetterCount }
  /** The guess gets the same colours from all of `words`, and the advice other colours from each. */
  | { code: "lookAlikes"; words: string[] }
  /** Nothing on the board shows it, but the advice leaves easier words. */
  | { code: "easierFinish" }
  /** Against the evil host, who keeps the largest group. */
  | { code: "largestGroup"; played: number; advised: number }
  /** On several boards, some board's only word was played, or was advised and not played. */
  | { code: "certainFirst" }
  | { code: "certainMissed" }
  /** On several boards, the words left on average over them all. */
  | { code: "allBoards"; played: number; advised: number }
  | { code: "goodGuess"; merit: Merit }
  | { code: "goodLastTry"; chance: number }
  /** In Hangman, the chances of a hit. */
  | { code: "letter"; played: number; advised: number };

/** A turn on one board, beside the advice for it. */
interface Comparison {
  guess: string;
  advice: string;
  candidates: Candidates;
  puzzle: { rule: Rule };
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
/** One letter is worth pointing out if this many times as many words have it as have the other. */
const COMMONER = 2;
/** A letter is common from this share of the words up. One that nearly all have tells little. */
const COMMON = 0.2;
const NEARLY_ALL = 0.8;
/** Counts below this show no pattern. */
const FEWEST = 3;
const MOST_LOOK_ALIKES = 3;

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
function familyFor(probe: string, candidates: Candidates, rival = ""): Reason | undefined {
  const family = familyIn(candidates.words);
  if (!family) return undefined;
  const { pattern, members: words } = family;
  const [letters, fewer] = [testedBy(probe, words), testedBy(rival, words)];
  if (letters.length < 2 || letters.length <= fewer.length) return undefined;
  return { code: "family", pattern, words, probe, letters, fewer };
}

/** The letters of a word that no earlier guess had. */
function untriedIn(word: string, { rows, candidates }: Comparison): LetterCount[] {
  return [...new Set(word)]
    .filter((letter) => !rows.some(({ guess }) => guess.includes(letter)))
    .map((letter) => ({ letter, count: having(letter, candidates.words) }));
}

function meritOf(word: string, groups: Group[], turn: Comparison): Merit {
  const { words } = turn.candidates;
  const telling = untriedIn(word, turn).filter(({ count }) => count > 0 && count < words.length);
  return {
    fits: words.includes(word),
    settles: largestOf(groups) === 1,
    letters: telling.map(({ letter }) => letter),
  };
}

/** The letters of a guess that an earlier row showed not to be in the word at all. */
function greyIn(guess: string, rows: readonly Row[]): string[] {
  const isGrey = (letter: string, { guess: word, marks }: Row) =>
    word.includes(letter) && [...word].every((l, i) => l !== letter || marks[i] === "B");
  return [...new Set(guess)].filter((letter) => rows.some((row) => isGrey(letter, row)));
}

/** Each gives its reason only where the advice has less of the same fault. */
type Fault = (turn: Comparison, better: Merit) => Reason | undefined;

const greyLetters: Fault = ({ guess, advice, rows }, better) => {
  const letters = greyIn(guess, rows);
  // A word that tests several letters may need one grey letter to be a word at all.
  const spent = greyIn(advice, rows).length;
  return letters.length > spent ? { code: "greyLetters", letters, better } : undefined;
};

const samePlace: Fault = ({ guess, advice, rows }, better) => {
  const refusedAt = (word: string) =>
    [...word].findIndex((l, i) => rows.some((row) => row.guess[i] === l && row.marks[i] === "Y"));
  const at = refusedAt(guess);
  if (at < 0 || refusedAt(advice) >= 0) return undefined;
  return { code: "samePlace", letter: guess.charAt(at), place: at + 1, better };
};

const leftOut: Fault = ({ clue }, better) =>
  better.fits && (clue?.code === "mustBeAt" || clue?.code === "mustContain")
    ? { code: "leftOut", clue, better }
    : undefined;

const doubledLetter: Fault = ({ guess, advice, candidates: { words } }, better) => {
  if (new Set(advice).size < advice.length) return undefined;
  for (const letter of guess) {
    if (countOf(guess, letter) < 2) continue;
    const count = words.filter((word) => countOf(word, letter) > 1).length;
    if (count <= COMMON * words.length) return { code: "doubledLetter", letter, count, better };
  }
  return undefined;
};

const fewNewLetters: Fault = (turn, better) => {
  const letters = untriedIn(turn.guess, turn).map(({ letter }) => letter);
  // One old letter in a new place is often good play.
  const isFew = better.letters.length >= letters.length + 2;
  return isFew ? { code: "fewNewLetters", letters, better } : undefined;
};

const commonerLetter: Fault = (turn) => {
  const { guess, advice } = turn;
  const { length } = turn.candidates.words;
  const [played] = untriedIn(guess, turn)
    .filter(({ letter }) => !advice.includes(letter))
    .sort((a, b) => a.count - b.count);
  const [advised] = untriedIn(advice, turn)
    .filter(({ letter, count }) => !guess.includes(letter) && count <= NEARLY_ALL * length)
    .sort((a, b) => b.count - a.count);
  if (!played || !advised) return undefined;
  const least = Math.max(FEWEST, COMMONER * played.count, COMMON * length);
  return advised.count >= least ? { code: "commonerLetter", played, advised } : undefined;
};

/** Any guess confuses some words, so they are named only if the advice leaves fewer in all. */
const lookAlikes: Fault = ({ guess, advice, candidates, puzzle: { rule }, played, advised }) => {
  if (meanLeft(advised) >= meanLeft(played)) return undefined;
  for (const { marks, count } of played) {
    if (count < 2 || isWin(marks)) continue;
    const apart = new Map<string, string>();
    for (const word of candidates.words) {
      const reply = score(advice, word, rule);
      if (score(guess, word, rule) === marks && !apart.has(reply)) apart.set(reply, word);
    }
    const words = [...apart.values()].slice(0, MOST_LOOK_ALIKES);
    if (words.length > 1) return { code: "lookAlikes", words };
  }
  return undefined;
};

/** Among a few words, the words themselves explain most. Among many, their letters do. */
const AMONG_FEW = [greyLetters, samePlace, leftOut, doubledLetter, lookAlikes, commonerLetter];
const AMONG_MANY = [
  greyLetters,
  samePlace,
  doubledLetter,
  fewNewLetters,
  commonerLetter,
  leftOut,
  lookAlikes,
];

function praise(turn: Comparison): Reason {
  const { guess, candidates, played } = turn;
  const chance = chanceIn(candidates, guess);
  if (turn.isLastTurn) return { code: "goodLastTry", chance };
  const family = chance === 0 && familyFor(guess, candidates);
  return family || { code: "goodGuess", merit: meritOf(guess, played, turn) };
}

/** The plainest true thing that sets the advice above the guess. */
function fault(turn: Comparison): Reason {
  const { guess, advice, candidates, clue, used, played, advised } = turn;
  const [chance, adviceChance] = [chanceIn(candidates, guess), chanceIn(candidates, advice)];
  const lessLikely = { code: "lessLikely", played: chance, advised: adviceChance, used } as const;
  const noTryForWin = { code: "noTryForWin", chance: adviceChance, clue } as const;
  const better = meritOf(advice, advised, turn);
  const isFew = candidates.words.length <= FEW_WORDS;
  if (chance === 0 && !clue && (isFew || turn.isLastTurn) && adviceChance > 0) {
    return { code: "unlikelyWord" };
  }
  if (candidates.words.length === 1) return { code: "missedOnlyWord", clue };
  if (turn.isLastTurn) return chance === 0 ? { code: "hadToWin", clue } : lessLikely;
  if (played.length === 1) return { code: "nothingNew", better };

  const isFiner = advised.length > played.length && largestOf(advised) <= largestOf(played);
  const family = familyFor(advice, candidates, guess);
  if (family && isFiner) return family;
  const isLikelier = chance > 0 && adviceChance >= LIKELIER * chance;
  if (isLikelier && (adviceChance - chance >= 0.2 || (isFew && !isFiner))) return lessLikely;
  const couldHaveWon = chance === 0 && adviceChance >= 1 / FEW_WORDS;
  if (couldHaveWon && (!isFiner || adviceChance >= 0.25)) return noTryForWin;
  for (const find of isFew ? AMONG_FEW : AMONG_MANY) {
    const reason = find(turn, better);
    if (reason) return reason;
  }
  if (couldHaveWon) return noTryForWin;
  return chance > 0 && adviceChance >= chance + NOTICEABLE ? lessLikely : { code: "easierFinish" };
}

export function reasonFor(turn: Comparison): Reason {
  return turn.isGood ? praise(turn) : fault(turn);
}
