import type { Advice } from "../coach/advice.ts";
import type { Review } from "../coach/coach.ts";
import type { ReviewedTurn } from "../coach/grade.ts";
import type { Choice, Solution } from "../coach/index.ts";
import { listed, ordinal, plural } from "../english.ts";

const WIDENED = "No likely answer fits, so the coach tried the whole dictionary.";

/** Never rounds a chance up to certain, or down to none. */
export function percent(share: number): string {
  if (share > 0.99 && share < 1) return `${Math.min(99.9, Math.round(share * 1000) / 10)}%`;
  return share > 0 && share < 0.01 ? "under 1%" : `${Math.round(share * 100)}%`;
}

export function describeProof(proven: boolean): string {
  return proven ? "best possible" : "best found";
}

function average(expected: number): string {
  return expected === 1 ? "1 guess" : `${Number(expected.toFixed(2))} guesses`;
}

function fit(count: number): string {
  return `${plural(count, "word")} still ${count === 1 ? "fits" : "fit"}`;
}

function describeFits({ fits, widened }: Advice): string {
  const [only] = fits;
  if (fits.length === 1 && only === 0) return "No word that the coach knows fits.";
  const counts = fits.flatMap((count, i) => (count === null ? [] : `${count} on board ${i + 1}`));
  const line = fits.length > 1 ? `Words that still fit: ${listed(counts)}.` : `${fit(only ?? 0)}.`;
  return widened ? `${line} ${WIDENED}` : line;
}

/** One step of a hint, counted from 1. */
export function describeAdvice(advice: Advice, step: number): string {
  const { kind, letter, place, guess, expected, chance, proven } = advice;
  if (step <= 1 || !letter || !guess) return describeFits(advice);
  const name = letter.toUpperCase();
  if (kind === "hangman") {
    if (chance === null) return `Try ${name}, the commonest letter left.`;
    return `The likeliest letter is ${name}: it is in ${percent(chance)} of the words that fit.`;
  }
  if (step === 2) {
    return place === null
      ? `A letter worth trying is ${name}.`
      : `Try ${name} as the ${ordinal(place + 1)} letter.`;
  }
  const takes = expected === null ? "" : ` It should take ${average(expected)}, this one included.`;
  const risk =
    chance !== null && chance < 1 ? ` Your chance of winning is ${percent(chance)}.` : "";
  return `The ${describeProof(proven)} guess is ${guess.toUpperCase()}.${takes}${risk}`;
}

/** What a guess leads to: "2.72 guesses on average, 4 at most". */
export function describeChoice({ expected, worst, wins }: Choice, candidates: number): string {
  if (expected === null) return "cannot win in the turns left";
  const length = worst === 1 ? "1 guess" : `${average(expected)} on average, ${worst} at most`;
  return wins < candidates ? `wins for ${wins} of ${candidates} words, in ${length}` : length;
}

/** The sentences that come before the best guess, or in place of it when the game is over. */
export function describeSolution({ candidates, widened, over, wins, guess }: Solution): string {
  if (over && wins > 0) return `Solved: the word is ${guess.toUpperCase()}.`;
  return [widened && WIDENED, over && "No turns are left.", `${fit(candidates)}.`]
    .filter(Boolean)
    .join(" ");
}

export function describeLuck(luck: number): string {
  if (luck >= 0.65) return luck >= 0.85 ? "very lucky" : "lucky";
  if (luck <= 0.35) return luck <= 0.15 ? "very unlucky" : "unlucky";
  return "average luck";
}

function describeCost(
  { guess, best, chance, expected, proven }: ReviewedTurn,
  kind: Review["kind"],
) {
  const name = best.toUpperCase();
  if (kind === "hangman") {
    if (guess === best || !chance) return "The likeliest letter.";
    return `${name} was likelier to hit: ${percent(chance.best)} against ${percent(chance.played)}.`;
  }
  if (guess === best) return `The ${describeProof(proven)} guess.`;
  const better = `The ${describeProof(proven)} guess was ${name}.`;
  if (chance && chance.played < chance.best) {
    const [from, to] = [percent(chance.best), percent(chance.played)];
    const fall = from === to ? `slightly, from about ${from}` : `from ${from} to ${to}`;
    return `${better} Yours cut the chance of winning ${fall}.`;
  }
  const cost = expected ? expected.played - expected.best : 0;
  return `${better} Yours cost ${cost < 0.005 ? "under 0.01 guesses" : average(cost)} on average.`;
}

/** A reviewed guess in sentences: the words left, the choice, the luck, and any clue ignored. */
export function describeTurn(turn: ReviewedTurn, kind: Review["kind"]): string[] {
  const { before, after, luck, ignored } = turn;
  const left = after === 0 ? "and this solved it" : `${plural(after, "word")} after`;
  const reply = luck === null ? "" : `: ${describeLuck(luck)}`;
  const clue = ignored?.replace(/^Guess/, "the word").replace(/^(\d)/, "the $1");
  return [
    `${plural(before, "word")} before, ${left}${reply}.`,
    describeCost(turn, kind),
    ...(clue ? [`It could not be the secret: ${clue}.`] : []),
  ];
}

/** The verdict on a whole game. */
export function describeReview({ grade, luck, widened, turns }: Review): string[] {
  if (turns.length === 0) return ["No guess was made, so there is nothing to grade."];
  const skill = grade === null ? "Not graded" : `Skill ${grade} out of 100`;
  return [
    `${skill}${luck === null ? "" : `, ${describeLuck(luck)}`}. The opening guess is not counted.`,
    ...(widened ? ["The secret is not a likely answer, so the list was widened to hold it."] : []),
  ];
}
