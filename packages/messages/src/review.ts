import { type Mark, viewOf } from "@wordie/core";
import { GOOD_GRADE, type Group, type Review, type ReviewedTurn } from "@wordie/core/coach";
import { coachText, reviewText } from "../generated/common/areas.js";
import { percent } from "./formats.ts";
import { squaresFor } from "./game/game.ts";
import { describeAverage, sentences, upper } from "./hints.ts";
import { describeWhy, describeWord } from "./reasons.ts";
import { describeKnowledge } from "./solve.ts";
import type { Translator } from "./translator.ts";

/** More words than this are counted rather than named. */
const NAMED = 10;

export function describeLuck(t: Translator, luck: number): string {
  if (luck >= 0.65) return reviewText(t).luck[luck >= 0.85 ? "best" : "good"]();
  if (luck <= 0.35) return reviewText(t).luck[luck <= 0.15 ? "worst" : "bad"]();
  return reviewText(t).luck.average();
}

const luckIfAny = (t: Translator, luck: number | null) =>
  luck === null ? "none" : describeLuck(t, luck);

/** What a poor guess cost against the advice, in figures. */
function describeLoss(t: Translator, turn: ReviewedTurn, guess: string): string | false {
  const { chance, regret, counts, illegal, grade } = turn;
  if (!counts || illegal || grade >= GOOD_GRADE) return false;
  if (chance && chance.played < chance.best) {
    const [from, to] = [percent(t, chance.best), percent(t, chance.played)];
    const isPlain = chance.best - chance.played >= 0.01 && from !== to;
    if (isPlain) return reviewText(t).cutChance({ guess, from, to });
  }
  return regret >= 0.005 && reviewText(t).cost({ guess, guesses: describeAverage(t, regret) });
}

function namesOf({ guess, advice }: ReviewedTurn, review: Review) {
  return { guess: describeWord(guess, review), advice: describeWord(advice, review) };
}

/** How a good guess stands beside the advice. */
function standingOf({ guess, advice, regret }: ReviewedTurn) {
  return guess === advice ? "same" : regret === 0 ? "equal" : "close";
}

interface KindWording {
  /** How a guess compares with the advice, where its reason does not say. */
  compare(turn: ReviewedTurn, names: { guess: string; advice: string }): string | false;
  /** What a result counts. */
  cost(guesses: readonly string[], secrets: readonly string[]): number;
  /** A turn as squares, with no letters. */
  marks(turn: ReviewedTurn): string[];
}

const wordingsOf = (t: Translator): Record<Review["kind"], KindWording> => ({
  hangman: {
    compare: ({ guess, best, forced }, names) =>
      guess === best && !forced && reviewText(t).wasLikeliest(names),
    cost: (guesses, [secret = ""]) => guesses.filter((letter) => !secret.includes(letter)).length,
    marks: ({ guess, marks: [shown] }) => [shown?.includes(guess) ? "G" : "B"],
  },
  words: {
    compare(turn, names) {
      if (turn.forced) return false;
      if (turn.illegal) return reviewText(t).adviceWas(names);
      if (turn.guess === turn.advice)
        return reviewText(t).wasAdvice({ ...names, proof: turn.proof });
      // What an opening costs is too small for a search of this length to measure.
      if (!turn.counts) return reviewText(t).opensWith(names);
      if (turn.grade < GOOD_GRADE) return reviewText(t).adviceWas(names);
      return (standingOf(turn) === "equal" ? reviewText(t).asGood : reviewText(t).nearlyAsGood)(
        names,
      );
    },
    cost: (guesses) => guesses.length,
    marks: ({ marks }) => marks.flatMap((row) => row ?? []),
  },
});

/** A reviewed guess in sentences. */
export function describeTurn(t: Translator, turn: ReviewedTurn, review: Review) {
  const { before, after, luck, hint } = turn;
  const names = namesOf(turn, review);
  const comparison = wordingsOf(t)[review.kind].compare(turn, names);
  return {
    /** The words before and after, the luck, what a mistake cost, and any free hint. */
    outcome: sentences(
      reviewText(t).narrowed({ before, after, luck: luckIfAny(t, luck) }),
      review.kind === "words" && describeLoss(t, turn, names.guess),
      hint && reviewText(t).freeHint({ letter: upper(hint) }),
    ),
    /** How it compares with the advice, and why, with no figure but a count of words. */
    judgement: sentences(comparison, describeWhy(t, turn, review)),
  };
}

/** A guess for a row of tiles: as it is written, if that takes one tile a letter. */
export function tilesOf(guess: string, { written }: Pick<Review, "written">): string {
  const shown = written?.get(guess) ?? guess;
  return upper(shown).length === guess.length ? shown.toLowerCase() : guess;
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
      return coachText(t).withChance({ word: name, share: percent(t, chance) });
    });
    start += count;
    const says = reviewText(t).left({ words: named.join(", "), more: count - named.length });
    return fits.length > 1 ? coachText(t).boardSays({ board: board + 1, says }) : says;
  });
}

/** "12 groups, the largest of 4". */
export function describeSplit(t: Translator, groups: readonly Group[]): string {
  const largest = Math.max(...groups.map(({ count }) => count));
  return reviewText(t).split({ groups: groups.length, largest });
}

/** "Won in 3 guesses." */
export function describeResult(t: Translator, { kind, result, turns, secrets }: Review): string {
  const guesses = turns.map(({ guess }) => guess);
  return reviewText(t).result[kind]({ result, count: wordingsOf(t)[kind].cost(guesses, secrets) });
}

/** The one thing to take from a game. */
export function describeLesson(t: Translator, review: Review): string {
  const { lesson, turns } = review;
  const turn = lesson && turns[lesson.turn];
  if (!lesson || !turn) return reviewText(t).nothingToGrade();
  const values = { ...namesOf(turn, review), number: lesson.turn + 1, standing: standingOf(turn) };
  const reason = describeWhy(t, turn, review);
  // These two lessons do not name the advice, so a reason that does needs it introduced.
  const isUnnamed =
    lesson.code === "lostHere" ||
    (lesson.code === "noChoice" && turn.guess !== turn.advice && reason.includes(values.advice));
  const why = isUnnamed ? describeTurn(t, turn, review).judgement : reason;
  return reviewText(t).lesson[lesson.code]({ ...values, why });
}

/** The grade and the luck, then whatever they should be taken with. */
export function describeReview(
  t: Translator,
  { grade, luck, widened, turns, knowledge }: Review,
): string[] {
  if (turns.length === 0) return [reviewText(t).nothingToGrade()];
  return [
    reviewText(t).verdict({ grade: grade ?? "none", luck: luckIfAny(t, luck) }),
    ...(widened ? [reviewText(t).listWidened()] : []),
    ...(knowledge && knowledge.kind !== "current" ? [describeKnowledge(t, knowledge)] : []),
  ];
}

export function describeOwnGame(t: Translator, { kind, own, coach, written }: Review): string {
  const [result, count] = [viewOf(own).status, wordingsOf(t)[kind].cost(coach, own.secrets)];
  const guesses = coach.map((guess) => describeWord(guess, { written })).join(", ");
  return reviewText(t).own[kind]({ result, count, guesses });
}

/** A review with no letter in it: each turn's squares beside its grade. */
export function shareOfReview(t: Translator, review: Review, highContrast = false): string {
  const squares = squaresFor(highContrast);
  const rows = review.turns.map((turn) => {
    const boards = wordingsOf(t)[review.kind].marks(turn);
    const drawn = boards.map((marks) => Array.from(marks, (m) => squares[m as Mark]).join(""));
    return sentences(...drawn, turn.counts && String(turn.grade));
  });
  const skill = review.grade !== null && reviewText(t).shared.skill({ grade: review.grade });
  const title = sentences(reviewText(t).shared.title({ result: describeResult(t, review) }), skill);
  return [title, "", ...rows].join("\n");
}
