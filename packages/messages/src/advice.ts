import type { Advice, Choice, Proof, Recommendation, Suggestion } from "@wordie/core/coach";
import { coachText } from "../generated/index.js";
import { listed } from "./coded.ts";
import { ordinal, percent } from "./numbers.ts";

export const upper = (text: string) => text.toUpperCase();

export function describeProof(proof: Proof): string {
  return coachText.proof({ proof });
}

export function describeAverage(expected: number): string {
  return coachText.guesses({ count: Number(expected.toFixed(2)) });
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Whether a guess could be the secret, and if not, what it tests. */
export function describePurpose({ chance, tests }: Suggestion): string | undefined {
  if (chance === 1) return undefined;
  if (chance > 0) return coachText.couldBe({ share: percent(chance) });
  return coachText.probe({ count: tests.length, letters: listed(tests.map(upper)) });
}

/** A word from the whole dictionary that is better than the advice, with its margin. */
export function describeOptimum({ optimum }: Recommendation): string | undefined {
  if (!optimum) return undefined;
  const guess = upper(optimum.guess);
  return optimum.adds > 0
    ? coachText.optimumAdds({ guess, share: percent(optimum.adds) })
    : coachText.optimumSaves({ guess, guesses: describeAverage(optimum.saves) });
}

function describeFits({ fits, widened }: Advice): string {
  const [only] = fits;
  if (fits.length === 1 && only === 0) return coachText.noneFits();
  const counts = fits.flatMap((count, i) =>
    count === null ? [] : coachText.onBoard({ count, board: i + 1 }),
  );
  return sentences(
    fits.length > 1
      ? coachText.fitOnBoards({ counts: listed(counts) })
      : coachText.fit({ count: only ?? 0 }),
    widened && coachText.widened(),
  );
}

type Step = (advice: Advice, letter: string, guess: string) => string;

/** What each kind of game says after counting the words that fit. */
const LATER_STEPS: Record<Advice["kind"], Step[]> = {
  hangman: [
    ({ chance }, letter) =>
      chance === null
        ? coachText.commonestLetter({ letter })
        : coachText.likeliestLetter({ letter, share: percent(chance) }),
  ],
  words: [
    ({ place }, letter) =>
      place === null
        ? coachText.tryLetter({ letter })
        : coachText.tryLetterAt({ letter, place: ordinal(place + 1) }),
    ({ expected, chance, proven, recommendation }, _letter, guess) => {
      const proof = proven ? (recommendation?.proof ?? "possible") : "found";
      return sentences(
        coachText.bestGuess({ proof, guess }),
        recommendation?.advice.chance === 0 && describePurpose(recommendation.advice),
        expected !== null && coachText.shouldTake({ guesses: describeAverage(expected) }),
        chance !== null && chance < 1 && coachText.chance({ share: percent(chance) }),
        recommendation?.winner && coachText.winner({ guess: upper(recommendation.winner.guess) }),
        recommendation && describeOptimum(recommendation),
      );
    },
  ],
};

/** One step of a hint, counted from 1. */
export function describeAdvice(advice: Advice, step: number): string {
  const { kind, letter, guess, recommendation } = advice;
  const later = LATER_STEPS[kind].slice(0, Math.max(0, step - 1)).at(-1);
  if (!later || !letter || !guess) return describeFits(advice);
  return sentences(
    later(advice, upper(letter), upper(guess)),
    recommendation?.settled === false && coachText.mayChange(),
  );
}

/** What a guess leads to: "2.72 guesses on average, 4 at most". */
export function describeChoice({ worst, wins, likely, ...plain }: Choice, count: number): string {
  const { expected } = likely ?? plain;
  if (expected === null) return coachText.cannotWin();
  const takes = coachText.takes({ worst, average: describeAverage(expected) });
  if (wins === count) return takes;
  return likely
    ? coachText.winsWith({ share: percent(likely.chance), takes })
    : coachText.winsFor({ wins, count, takes });
}
