import { type Mark, viewOf } from "@wordie/core";
import type { Group, Review, ReviewedTurn } from "@wordie/core/coach";
import { percent } from "./formats.ts";
import { squaresFor } from "./game/game.ts";
import { describeAverage, sentences, upper } from "./hints.ts";
import { describeWhy } from "./reasons.ts";
import { describeKnowledge } from "./solve.ts";
import type { Translator } from "./translator.ts";

/** More words than this are counted rather than named. */
const NAMED = 10;

export function describeLuck(t: Translator, luck: number): string {
  if (luck >= 0.65) return t.review.luck[luck >= 0.85 ? "best" : "good"]();
  if (luck <= 0.35) return t.review.luck[luck <= 0.15 ? "worst" : "bad"]();
  return t.review.luck.average();
}

const luckIfAny = (t: Translator, luck: number | null) =>
  luck === null ? "none" : describeLuck(t, luck);

const isPraised = ({ why }: ReviewedTurn) =>
  ["goodTry", "goodProbe", "goodLastTry"].includes(why.code);

function describeLoss(
  t: Translator,
  { chance, regret, why, expected }: ReviewedTurn,
): string | false {
  // On the last turn the reason gives both chances already.
  if (why.code === "lessLikely" && expected?.played === 1 && expected.best === 1) return false;
  if (chance && chance.played < chance.best) {
    const [from, to] = [percent(t, chance.best), percent(t, chance.played)];
    if (chance.best - chance.played >= 0.01 && from !== to) return t.review.cutChance({ from, to });
  }
  return regret < 0.005
    ? t.review.costLittle()
    : t.review.cost({ guesses: describeAverage(t, regret) });
}

interface KindWording {
  /** How a guess compares with the advice, where its reason does not say. */
  compare(turn: ReviewedTurn): string | false;
  /** What a result counts. */
  cost(guesses: readonly string[], secrets: readonly string[]): number;
  /** A turn as squares, with no letters. */
  marks(turn: ReviewedTurn): string[];
}

const wordingsOf = (t: Translator): Record<Review["kind"], KindWording> => ({
  hangman: {
    compare: ({ guess, best, forced }) => guess === best && !forced && t.review.wasLikeliest(),
    cost: (guesses, [secret = ""]) => guesses.filter((letter) => !secret.includes(letter)).length,
    marks: ({ guess, marks: [shown] }) => [shown?.includes(guess) ? "G" : "B"],
  },
  words: {
    compare(turn) {
      const advice = upper(turn.advice);
      if (turn.forced) return false;
      if (turn.illegal) return t.review.adviceWas({ advice });
      // What an opening costs is too small for a search of this length to measure.
      if (!turn.counts && turn.guess !== turn.advice) return t.review.opensWith({ advice });
      if (turn.guess === turn.advice) return t.review.wasAdvice(turn);
      if (turn.regret === 0) return t.review.asGood({ advice });
      if (isPraised(turn)) return t.review.nearlyAsGood({ advice });
      return sentences(t.review.adviceWas({ advice }), describeLoss(t, turn));
    },
    cost: (guesses) => guesses.length,
    marks: ({ marks }) => marks.flatMap((row) => row ?? []),
  },
});

/** A reviewed guess in sentences. */
export function describeTurn(t: Translator, turn: ReviewedTurn, review: Review) {
  const { before, after, luck, hint } = turn;
  return {
    /** The words before and after, the luck, and any free hint. */
    outcome: sentences(
      t.review.narrowed({ before, after, luck: luckIfAny(t, luck) }),
      hint && t.review.freeHint({ letter: upper(hint) }),
    ),
    /** How it compares with the advice, and why. */
    judgement: sentences(wordingsOf(t)[review.kind].compare(turn), describeWhy(t, turn, review)),
  };
}

/** A word of a review in capitals, with its accents and spaces. */
export function describeWord(word: string, { written }: Pick<Review, "written">): string {
  return upper(written?.get(word) ?? word);
}

/** The words that fitted before a guess, the likeliest first: a line for each unsolved board. */
export function describeLeft(
  t: Translator,
  { left, fits, chances }: ReviewedTurn,
  review: Review,
): string[] {
  let start = 0;
  return fits.flatMap((count, board) => {
    if (count === null) return [];
    const named = left.slice(start, start + Math.min(count, NAMED)).map((word, i) => {
      const chance = chances?.[start + i];
      const name = describeWord(word, review);
      if (chance === undefined || chance < 0.01 || count === 1) return name;
      return t.coach.withChance({ word: name, share: percent(t, chance) });
    });
    start += count;
    const says = t.review.left({ words: named.join(", "), more: count - named.length });
    return fits.length > 1 ? t.coach.boardSays({ board: board + 1, says }) : says;
  });
}

/** "12 groups, the largest of 4". */
export function describeSplit(t: Translator, groups: readonly Group[]): string {
  const largest = Math.max(...groups.map(({ count }) => count));
  return t.review.split({ groups: groups.length, largest });
}

/** "Won in 3 guesses." */
export function describeResult(t: Translator, { kind, result, turns, secrets }: Review): string {
  const guesses = turns.map(({ guess }) => guess);
  return t.review.result[kind]({ result, count: wordingsOf(t)[kind].cost(guesses, secrets) });
}

/** The one thing to take from a game. */
export function describeLesson(t: Translator, review: Review): string {
  const { lesson, turns } = review;
  const turn = lesson && turns[lesson.turn];
  if (!lesson || !turn) return t.review.nothingToGrade();
  const [number, guess] = [lesson.turn + 1, upper(turn.guess)];
  return t.review.lesson[lesson.code]({ number, guess, why: describeWhy(t, turn, review) });
}

/** The grade and the luck, then whatever they should be taken with. */
export function describeReview(
  t: Translator,
  { grade, luck, widened, turns, knowledge }: Review,
): string[] {
  if (turns.length === 0) return [t.review.nothingToGrade()];
  return [
    t.review.verdict({ grade: grade ?? "none", luck: luckIfAny(t, luck) }),
    ...(widened ? [t.review.listWidened()] : []),
    ...(knowledge && knowledge.kind !== "current" ? [describeKnowledge(t, knowledge)] : []),
  ];
}

export function describeOwnGame(t: Translator, { kind, own, coach, written }: Review): string {
  const [result, count] = [viewOf(own).status, wordingsOf(t)[kind].cost(coach, own.secrets)];
  const guesses = coach.map((guess) => describeWord(guess, { written })).join(", ");
  return t.review.own[kind]({ result, count, guesses });
}

/** A review with no letter in it: each turn's squares beside its grade. */
export function shareOfReview(t: Translator, review: Review, highContrast = false): string {
  const squares = squaresFor(highContrast);
  const rows = review.turns.map((turn) => {
    const boards = wordingsOf(t)[review.kind].marks(turn);
    const drawn = boards.map((marks) => Array.from(marks, (m) => squares[m as Mark]).join(""));
    return sentences(...drawn, turn.counts && String(turn.grade));
  });
  const skill = review.grade !== null && t.review.shared.skill({ grade: review.grade });
  const title = sentences(t.review.shared.title({ result: describeResult(t, review) }), skill);
  return [title, "", ...rows].join("\n");
}
