import type { Graded, GradedTurn } from "@wordie/core/coach/internal";
import type { MissedClue } from "@wordie/core/internal";
import { coachText } from "../generated/index.js";
import { describeAverage, describeProof, sentences } from "./advice.ts";
import { ordinal, percent } from "./numbers.ts";

export function describeLuck(luck: number): string {
  if (luck >= 0.65) return coachText.luck[luck >= 0.85 ? "best" : "good"]();
  if (luck <= 0.35) return coachText.luck[luck <= 0.15 ? "worst" : "bad"]();
  return coachText.luck.average();
}

const luckIfAny = (luck: number | null) => (luck === null ? "none" : describeLuck(luck));

function describeLoss({ chance, expected }: GradedTurn): string {
  if (chance && chance.played < chance.best) {
    const [from, to] = [percent(chance.best), percent(chance.played)];
    return from === to ? coachText.cutChanceSlightly({ from }) : coachText.cutChance({ from, to });
  }
  const cost = expected ? expected.played - expected.best : 0;
  return cost < 0.005 ? coachText.costLittle() : coachText.cost({ guesses: describeAverage(cost) });
}

/** How the guess compares with the best, in each kind of game. */
const COMPARISONS: Record<Graded["kind"], (turn: GradedTurn) => string> = {
  hangman({ guess, best, chance }) {
    if (guess === best || !chance) return coachText.wasLikeliest();
    const letter = best.toUpperCase();
    return coachText.likelier({
      letter,
      best: percent(chance.best),
      played: percent(chance.played),
    });
  },
  words(turn) {
    const proof = describeProof(turn.proven);
    if (turn.guess === turn.best) return coachText.wasBest({ proof });
    return sentences(
      coachText.bestWas({ proof, guess: turn.best.toUpperCase() }),
      describeLoss(turn),
    );
  },
};

function describeIgnored({ code, values }: MissedClue): string {
  const [letter, count] = [String(values.letter), Number(values.count)];
  return coachText.ignored[code]({ letter, count, place: ordinal(Number(values.place ?? 1)) });
}

/** A reviewed guess in sentences: the words left and the luck, the choice, and any clue ignored. */
export function describeTurn(turn: GradedTurn, kind: Graded["kind"]): string[] {
  const { before, after, luck, ignored } = turn;
  return [
    coachText.narrowed({ before, after, luck: luckIfAny(luck) }),
    COMPARISONS[kind](turn),
    ...(ignored ? [describeIgnored(ignored)] : []),
  ];
}

/** The verdict on a whole game. */
export function describeReview({ grade, luck, widened, turns }: Graded): string[] {
  if (turns.length === 0) return [coachText.nothingToGrade()];
  return [
    coachText.verdict({ grade: grade ?? "none", luck: luckIfAny(luck) }),
    ...(widened ? [coachText.listWidened()] : []),
  ];
}
