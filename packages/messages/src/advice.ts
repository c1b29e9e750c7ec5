import type { Advice, Choice, Solution } from "@wordie/core/coach";
import { coachText } from "../generated/index.js";
import { listed } from "./coded.ts";
import { ordinal, percent } from "./numbers.ts";

export function describeProof(proven: boolean): string {
  return coachText.proof({ proven });
}

export function describeAverage(expected: number): string {
  return coachText.guesses({ count: Number(expected.toFixed(2)) });
}

export function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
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
    ({ expected, chance, proven }, _letter, guess) =>
      sentences(
        coachText.bestGuess({ proof: describeProof(proven), guess }),
        expected !== null && coachText.shouldTake({ guesses: describeAverage(expected) }),
        chance !== null && chance < 1 && coachText.chance({ share: percent(chance) }),
      ),
  ],
};

/** One step of a hint, counted from 1. */
export function describeAdvice(advice: Advice, step: number): string {
  const { kind, letter, guess } = advice;
  const later = LATER_STEPS[kind].slice(0, Math.max(0, step - 1)).at(-1);
  if (!later || !letter || !guess) return describeFits(advice);
  return later(advice, letter.toUpperCase(), guess.toUpperCase());
}

/** What a guess leads to: "2.72 guesses on average, 4 at most". */
export function describeChoice({ expected, worst, wins }: Choice, count: number): string {
  if (expected === null) return coachText.cannotWin();
  const takes = coachText.takes({ worst, average: describeAverage(expected) });
  return wins < count ? coachText.winsFor({ wins, count, takes }) : takes;
}

/** The sentences that come before the best guess, or in place of it when the game is over. */
export function describeSolution({ candidates, widened, over, wins, guess }: Solution): string {
  if (over && wins > 0) return coachText.solved({ word: guess.toUpperCase() });
  return sentences(
    widened && coachText.widened(),
    over && coachText.noTurnsLeft(),
    coachText.fit({ count: candidates }),
  );
}
