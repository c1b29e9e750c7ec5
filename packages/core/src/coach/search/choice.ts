import type { Plan } from "../../solver/index.ts";
import { type Candidates, massOf } from "../puzzle/candidates.ts";

export interface Choice extends Omit<Plan, "weighed"> {
  /** `total / wins`; null without wins. */
  expected: number | null;
  /** Under odds, the guesses expected and the chance of winning with each word at its own chance. */
  likely?: Outlook;
}

export interface Outlook {
  /** The guesses that a win should take, this one included; null if there can be none. */
  expected: number | null;
  /** The chance of winning. */
  chance: number;
}

/** What a plan is judged by: its weighed figures if it has any. */
export const meritOf = (plan: Plan) => plan.weighed ?? plan;

/** Most wins, then fewest guesses. */
export function byMerit(a: Plan, b: Plan): number {
  return meritOf(b).wins - meritOf(a).wins || meritOf(a).total - meritOf(b).total;
}

export function outlookOf(plan: Plan, candidates: Candidates): Outlook {
  const { wins, total } = meritOf(plan);
  return { expected: wins > 0 ? total / wins : null, chance: wins / massOf(candidates) };
}

export function choiceOf(plan: Plan, candidates: Candidates): Choice {
  const { guess, total, worst, wins, proven, weighed } = plan;
  const expected = wins > 0 ? total / wins : null;
  const likely = weighed && { likely: outlookOf(plan, candidates) };
  return { guess, total, expected, worst, wins, proven, ...likely };
}

/** The same order as `byMerit`, for choices. */
export function byOutlook(a: Choice, b: Choice): number {
  if (!a.likely || !b.likely) return b.wins - a.wins || a.total - b.total;
  return b.likely.chance - a.likely.chance || (a.likely.expected ?? 0) - (b.likely.expected ?? 0);
}

/** A lost game counts as this many guesses more than a win on the last turn. */
export const LOSS_IN_GUESSES = 3;
