import type {
  Advice,
  Analysis,
  Choice,
  Nudge,
  Proof,
  Recommendation,
  Suggestion,
  Tip,
} from "@wordie/core/coach";
import { coachText, hintsText } from "../generated/common/areas.js";
import { ordinal, percent } from "./formats.ts";
import { listed, type Translator } from "./translator.ts";

export const upper = (text: string) => text.toUpperCase();

/** How sure the advice is. Where a withheld word leads, it is only the best of those `shown`. */
export type Label = Proof | "shown";

export function labelOf({ proof }: Recommendation, { boards }: Analysis): Label {
  return boards.some(({ withheldLeads }) => withheldLeads) ? "shown" : proof;
}

export function describeProof(t: Translator, proof: Label): string {
  return coachText(t).proof({ proof });
}

export function describeAverage(t: Translator, expected: number): string {
  return coachText(t).guesses({ count: Number(expected.toFixed(2)) });
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Whether a guess could be the secret, and if not, what it tests. */
export function describePurpose(t: Translator, { chance, tests }: Suggestion): string | undefined {
  if (chance === 1) return undefined;
  if (chance > 0) return coachText(t).couldBe({ share: percent(t, chance) });
  return coachText(t).probe({ count: tests.length, letters: listed(t, tests.map(upper)) });
}

/** A word from the whole dictionary that is better than the advice, with its margin. */
export function describeOptimum(t: Translator, { optimum }: Recommendation): string | undefined {
  if (!optimum) return undefined;
  const guess = upper(optimum.guess);
  return optimum.adds > 0
    ? coachText(t).optimumAdds({ guess, share: percent(t, optimum.adds) })
    : coachText(t).optimumSaves({ guess, guesses: describeAverage(t, optimum.saves) });
}

function describeFits(t: Translator, { fits, widened }: Advice | Nudge): string {
  const [only] = fits;
  if (fits.length === 1 && only === 0) return coachText(t).noneFits();
  const counts = fits.flatMap((count, i) =>
    count === null ? [] : coachText(t).onBoard({ count, board: i + 1 }),
  );
  return sentences(
    fits.length > 1
      ? coachText(t).fitOnBoards({ counts: listed(t, counts) })
      : coachText(t).fit({ count: only ?? 0 }),
    widened && coachText(t).widened(),
  );
}

function describeLetters(t: Translator, letters: readonly string[]): string {
  return coachText(t).tryLetters({ count: letters.length, letters: listed(t, letters.map(upper)) });
}

function describePlace(t: Translator, letter: string, place: number): string {
  return coachText(t).tryLetterAt({ letter: upper(letter), place: ordinal(t, place + 1) });
}

function describeMissed(t: Translator, missed: Nudge["missed"]): string | undefined {
  if (!missed) return missed === null ? hintsText(t).noneMissed() : undefined;
  const { code, values } = missed.clue;
  const { letter, place = 1, count = 1 } = values;
  const told = { letter: String(letter), place: ordinal(t, Number(place)), count: Number(count) };
  return hintsText(t).missed({ row: missed.row, clue: hintsText(t).clue[code](told) });
}

/** The first step for a puzzle played elsewhere. It numbers rows, as a solved one holds its word. */
export function describeNudge(t: Translator, nudge: Nudge): string {
  if (nudge.fits.every((count) => count === null)) return hintsText(t).solved();
  return sentences(
    nudge.outOfTurns && coachText(t).noTurnsLeft(),
    describeFits(t, nudge),
    describeMissed(t, nudge.missed),
  );
}

function describeBoardTip(t: Translator, tip: Exclude<Tip, { kind: "letters" }>): string {
  if (tip.kind === "place") return describePlace(t, tip.letter, tip.place);
  if (tip.kind === "repeat") return hintsText(t).repeat();
  const place = ordinal(t, tip.place + 1);
  if (tip.kind === "sound") return hintsText(t).sound({ ...tip, place });
  return sentences(hintsText(t).differ({ ...tip, place }), tip.probe && hintsText(t).probe());
}

/** The second step, for a puzzle of so many boards. */
export function describeTip(t: Translator, tip: Tip, boards: number): string {
  if (tip.kind === "letters") return describeLetters(t, tip.letters);
  const says = describeBoardTip(t, tip);
  return boards > 1 ? coachText(t).boardSays({ board: tip.board + 1, says }) : says;
}

/** The last step. */
export function describeBestGuess(
  t: Translator,
  recommendation: Recommendation,
  analysis: Analysis,
): string {
  const [{ advice }, proof] = [recommendation, labelOf(recommendation, analysis)];
  return sentences(
    coachText(t).bestGuess({ proof, guess: upper(advice.guess) }),
    describePurpose(t, advice),
  );
}

type Step = (advice: Advice, letter: string, guess: string) => string;

/** What each kind of game says after counting the words that fit. */
const laterSteps = (t: Translator): Record<Advice["kind"], Step[]> => ({
  hangman: [
    ({ chance }, letter) =>
      chance === null
        ? coachText(t).commonestLetter({ letter })
        : coachText(t).likeliestLetter({ letter, share: percent(t, chance) }),
  ],
  words: [
    ({ place }, letter) =>
      place === null ? describeLetters(t, [letter]) : describePlace(t, letter, place),
    ({ expected, chance, proven, recommendation }, _letter, guess) => {
      const proof = proven ? (recommendation?.proof ?? "possible") : "found";
      return sentences(
        coachText(t).bestGuess({ proof, guess }),
        recommendation?.advice.chance === 0 && describePurpose(t, recommendation.advice),
        expected !== null && coachText(t).shouldTake({ guesses: describeAverage(t, expected) }),
        chance !== null && chance < 1 && coachText(t).chance({ share: percent(t, chance) }),
        recommendation?.winner &&
          coachText(t).winner({ guess: upper(recommendation.winner.guess) }),
        recommendation && describeOptimum(t, recommendation),
      );
    },
  ],
});

/** One step of a hint, counted from 1. */
export function describeAdvice(t: Translator, advice: Advice, step: number): string {
  const { kind, letter, guess, recommendation } = advice;
  const later = laterSteps(t)
    [kind].slice(0, Math.max(0, step - 1))
    .at(-1);
  if (!later || !letter || !guess) return describeFits(t, advice);
  return sentences(
    later(advice, upper(letter), upper(guess)),
    recommendation?.settled === false && coachText(t).mayChange(),
  );
}

/** What a guess leads to: "2.72 guesses on average, 4 at most". */
export function describeChoice(
  t: Translator,
  { worst, wins, likely, ...plain }: Choice,
  count: number,
): string {
  const { expected } = likely ?? plain;
  if (expected === null) return coachText(t).cannotWin();
  const takes = coachText(t).takes({ worst, average: describeAverage(t, expected) });
  if (wins === count) return takes;
  return likely
    ? coachText(t).winsWith({ share: percent(t, likely.chance), takes })
    : coachText(t).winsFor({ wins, count, takes });
}
