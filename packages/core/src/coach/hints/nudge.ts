/** The steps of help for a puzzle played elsewhere that come before its best guess. */
import { demandsOf, ignoredClue, type MissedClue } from "../../rules/hard-mode.ts";
import { countOf, sieveFor } from "../../rules/score.ts";
import { having } from "../puzzle/candidates.ts";
import type { Lists } from "../puzzle/lists.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { solvedBoardsOf } from "../solve/solve.ts";

type Missed = { row: number; clue: MissedClue };

/** The first step. It takes no search, and holds no word. */
export interface Nudge {
  /** How many words fit each board; null for a solved one. */
  fits: (number | null)[];
  /** Whether the words come from the whole dictionary, as no likely answer fits. */
  widened: boolean;
  /** Whether every turn has been used. */
  outOfTurns: boolean;
  /**
   * The latest row, from 1, that went against a clue above it, or null if none did. It is left out
   * before the second row, and on several boards, where no guess can heed every clue.
   */
  missed?: Missed | null;
}

function lastMissed({ rows, rule }: Puzzle): Missed | null {
  const missed = rows.flatMap(({ guess }, i) => {
    const clue = ignoredClue(guess, rows.slice(0, i), rule);
    return clue ? { row: i + 1, clue } : [];
  });
  return missed.at(-1) ?? null;
}

/** For a puzzle on each board. Like `solve`, it throws if no word fits, naming the rows at fault. */
export function nudgeFor(puzzles: readonly Puzzle[], lists: Lists): Nudge {
  const boards = solvedBoardsOf(puzzles, lists);
  const [first, second] = puzzles as [Puzzle, Puzzle?];
  return {
    fits: boards.map(({ solved, words }) => (solved ? null : words.length)),
    widened: boards.some(({ widened }) => widened),
    outOfTurns: puzzles.some(({ rows, turns }) => rows.length >= (turns ?? Infinity)),
    ...(!second && first.rows.length > 1 && { missed: lastMissed(first) }),
  };
}

/** Something true of one board's likely words. Places are from 0. */
type BoardTip =
  | { kind: "place"; letter: string; place: number }
  /** The place that most letters could fill, and whether the advice is a probe. */
  | { kind: "differ"; place: number; count: number; probe: boolean }
  | { kind: "repeat" }
  | { kind: "sound"; place: number; sound: "vowel" | "consonant" | "late" };

/** The second step: something useful that is not the word. */
export type Tip = { kind: "letters"; letters: string[] } | (BoardTip & { board: number });

interface Unsolved {
  board: number;
  puzzle: Puzzle;
  words: string[];
}

/** The fewer the words, the more each letter tells. */
const mostLetters = (words: number) => (words <= 2 ? 1 : words <= 12 ? 2 : 3);

/**
 * New letters of the advice, in an order that says nothing of it. With the letters found so far
 * they never make up a word that fits, however rare.
 */
function lettersToTry(open: readonly Unsolved[], lists: Lists, advice: string): string[] {
  const dictionary = [lists.answers, lists.guesses, lists.withheld ?? []];
  const unfound = open.flatMap(({ puzzle: { rows, rule, length } }) => {
    const [fits, found] = [sieveFor(rows, rule), demandsOf(rows, rule).copies];
    const words = dictionary.flatMap((list) => list.filter((w) => w.length === length && fits(w)));
    return [advice, ...words].map((word) => [...word].filter((letter) => !found.has(letter)));
  });
  const spell = (letters: string[]) =>
    unfound.some((rest) => rest.length > 0 && rest.every((letter) => letters.includes(letter)));
  const played = open.flatMap(({ puzzle }) => puzzle.rows.map(({ guess }) => guess)).join("");
  const likely = open.flatMap(({ words }) => words);
  const untried = [...new Set(advice)]
    .map((letter) => ({ letter, count: having(letter, likely) }))
    .filter(({ letter, count }) => count > 0 && !played.includes(letter))
    .sort((a, b) => b.count - a.count);
  const letters: string[] = [];
  for (const { letter } of untried) {
    const hasRoom = letters.length < mostLetters(likely.length);
    if (hasRoom && !spell([...letters, letter])) letters.push(letter);
  }
  return letters.sort();
}

function tipOn({ puzzle: { rows, rule, length }, words }: Unsolved, advice = ""): BoardTip {
  const { greens, copies } = demandsOf(rows, rule);
  const places = Array.from({ length }, (_, place) => place).filter((at) => !greens.has(at));
  const placed = [...greens.values()].join("");
  const moved = places.find((place) => {
    const letter = advice.charAt(place);
    const isLoose = (copies.get(letter) ?? 0) > countOf(placed, letter);
    return isLoose && words.some((word) => word[place] === letter);
  });
  // Of two places, to fill one is to fill both.
  if (moved !== undefined && places.length > 2) {
    return { kind: "place", letter: advice.charAt(moved), place: moved };
  }
  const [word = "", other] = words;
  if (other) {
    const counts = Array.from(word, (_, place) => new Set(words.map((w) => w[place])).size);
    const count = Math.max(...counts);
    const probe = advice !== "" && !words.includes(advice);
    return { kind: "differ", place: counts.indexOf(count), count, probe };
  }
  if ([...word].some((letter) => countOf(word, letter) > (copies.get(letter) ?? 1))) {
    return { kind: "repeat" };
  }
  // Y is a vowel to some and a consonant to others.
  const place = places.find((at) => word[at] !== "y") ?? places[0] ?? 0;
  const letter = word.charAt(place).normalize("NFD");
  const sound = letter === "y" ? "late" : /[aeiou]/.test(letter) ? "vowel" : "consonant";
  return { kind: "sound", place, sound };
}

/**
 * It leads towards `advice`, the guess of the last step, which a game with no turn left lacks.
 * There is no tip once every board is solved.
 */
export function tipFor(puzzles: readonly Puzzle[], lists: Lists, advice?: string): Tip | null {
  const open = solvedBoardsOf(puzzles, lists).flatMap(({ solved, words }, board) =>
    solved ? [] : { board, puzzle: puzzles[board] as Puzzle, words },
  );
  const [nearest] = open.toSorted((a, b) => a.words.length - b.words.length);
  if (!nearest) return null;
  const letters = advice ? lettersToTry(open, lists, advice) : [];
  if (letters.length > 0) return { kind: "letters", letters };
  return { ...tipOn(nearest, advice), board: nearest.board };
}
