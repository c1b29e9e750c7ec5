import { chooseWord, fixedRandom } from "../../hash.ts";
import { ignoredClue } from "../../rules/hard-mode.ts";
import { sieveFor } from "../../rules/score.ts";
import { type Board, boardOf, type WordRules } from "../../rules/word-game.ts";
import { type Habit, habitOf, isProbe, replaysGrey } from "../insights/scorecard.ts";
import type { Lists } from "../puzzle/lists.ts";
import type { Review } from "../review/review.ts";
import type { DrillPosition } from "./drills.ts";

/** A position, and a guess that a player with the habit would be tempted by. */
export interface GeneratedDrill extends DrillPosition {
  secret: string;
  bait: string;
}

interface Turn {
  board: Board;
  /** The secrets that fit. */
  words: readonly string[];
  /** The first everyday word that ignores a clue and passes a test. */
  misfit(test: (word: string, isProbing: boolean) => boolean): string | undefined;
}

const gapsBetween = (a: string, b: string) => [...a].filter((letter, i) => letter !== b[i]).length;

/** Quick guesses at where each habit bites. The coach has the last word: see `showsHabit`. */
const BAITS: Record<Habit, (sight: Turn) => string | undefined> = {
  family({ words }) {
    if (words.length < 4 || words.length > 10) return undefined;
    return words.find((word) => words.every((other) => gapsBetween(word, other) <= 1));
  },
  clue({ words, board, misfit }) {
    if (words.length > 3) return undefined;
    return misfit((word, isProbing) => !isProbing && !replaysGrey(word, board));
  },
  grey({ words, board, misfit }) {
    if (words.length < 3 || words.length > 6 || board.rows.length < 2) return undefined;
    return misfit((word, isProbing) => !isProbing && replaysGrey(word, board));
  },
  win({ words, board, misfit }) {
    if (words.length !== 2) return undefined;
    return misfit((word, isProbing) => isProbing && !replaysGrey(word, board));
  },
};

const MOST_GAMES = 400;
const MOST_ROWS = 3;
/** The commonest words, which anyone might open with. */
const OPENERS = 500;

/** Traps met by a player who guesses any word that fits. A seed always gives the same ones. */
export function* generateDrills(
  theme: Habit,
  rules: WordRules,
  lists: Lists,
  seed: string,
): Generator<GeneratedDrill> {
  const withheld = new Set(lists.withheld);
  const everyday = lists.answers.filter((word) => !withheld.has(word));
  const openers = everyday.slice(0, OPENERS).filter((word) => new Set(word).size === word.length);
  for (let game = 0; game < MOST_GAMES && openers.length > 0; game++) {
    const draw = (from: readonly string[], what: string | number) =>
      chooseWord(from, fixedRandom([seed, theme, game, what].join()));
    const secret = draw(everyday, "secret");
    const guesses = [draw(openers, "opener")];
    let words = everyday;
    while (guesses.length <= MOST_ROWS && !guesses.includes(secret)) {
      const board = boardOf(guesses, secret, rules.rule);
      const { rows } = board;
      words = words.filter(sieveFor(rows, rules.rule));
      const misfit: Turn["misfit"] = (test) =>
        everyday.find((word) => {
          const ignored = !guesses.includes(word) && ignoredClue(word, rows, rules.rule);
          return ignored && test(word, isProbe(ignored));
        });
      const bait = BAITS[theme]({ board, words, misfit });
      if (bait) yield { rules, rows, secret, bait };
      if (bait || words.length === 1) break;
      guesses.push(draw(words, guesses.length));
    }
  }
}

/** Given a review that ends with the bait: whether it shows the habit, against proven advice. */
export function showsHabit(
  { rules, rows, secret }: GeneratedDrill,
  theme: Habit,
  { turns }: Review,
): boolean {
  const turn = turns[rows.length];
  const guesses = rows.map(({ guess }) => guess);
  if (!turn || turn.proof === "found") return false;
  return habitOf(turn, boardOf(guesses, secret, rules.rule)) === theme;
}
