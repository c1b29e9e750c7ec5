import type { Choice, Lists, Puzzle } from "@wordie/core/coach";
import type { Counsel } from "@wordie/core/coach/internal";
import {
  type Bench,
  benchFor,
  byOutlook,
  isAdvisable,
  suggestionOf,
} from "@wordie/core/coach/workbench";
import { type RankingOptions, rankGuesses } from "./ranking.ts";
import { outlookIn, valueOpening } from "./valuing.ts";

type Proving = Omit<RankingOptions, "top" | "likelyOnly">;

/** Which thread met a guess first decides the worst case that a ranking gives it, but not a tree's. */
async function valued(bench: Bench, guess: string, { threads, signal }: Proving) {
  const {
    tree: _tree,
    spread: _spread,
    traps: _traps,
    ...choice
  } = (await valueOpening(bench, [guess], { threads, signal }))?.strategy ?? {};
  return "proven" in choice && choice.proven ? choice : undefined;
}

async function bestOn(bench: Bench, options: Proving): Promise<Choice | undefined> {
  const {
    leaders: [leader],
    proven,
  } = await rankGuesses(bench, { ...options, top: 1 });
  if (!leader || !proven) return leader && { ...leader, proven };
  return (await valued(bench, leader.guess, options)) ?? leader;
}

/** Goes on from a counsel that is not proven, on every thread, until it is or the signal ends it. */
export async function proveCounsel(
  counsel: Counsel,
  puzzle: Puzzle,
  lists: Lists,
  options: Proving,
): Promise<Counsel> {
  const bench = benchFor(puzzle, lists);
  const { field } = bench;
  const best = await bestOn(bench, options);
  if (!best || (counsel.best && byOutlook(best, counsel.best) > 0)) return counsel;
  const advising = (plan: Choice): Counsel => {
    const advice = suggestionOf(plan.guess, [{ puzzle, field }], plan);
    const isOther = ({ guess }: { guess: string }) => guess !== plan.guess;
    const winner = advice.chance > 0 ? null : counsel.winner;
    return {
      ...counsel,
      settled: true,
      best,
      advice,
      winner,
      optimum: null,
      others: counsel.others.filter(isOther),
    };
  };
  if (!best.proven) return { ...counsel, best };
  if (isAdvisable(best.guess, field, lists)) return { ...advising(best), proof: "possible" };

  const familiar = benchFor(puzzle, lists, lists.familiar);
  const plan = await bestOn(familiar, options);
  const isSound = plan?.proven && isAdvisable(plan.guess, field, lists);
  const advised: Counsel = isSound
    ? { ...advising(plan), proof: "familiar" }
    : { ...counsel, best };
  const rival = await valued(bench, advised.advice.guess, options);
  if (!rival) return advised;
  if (byOutlook(rival, best) <= 0) return { ...advised, proof: "possible" };
  const [theirs, ours] = [outlookIn(best, bench), outlookIn(rival, bench)];
  const saves = (ours.expected ?? 0) - (theirs.expected ?? 0);
  return { ...advised, optimum: { guess: best.guess, saves, adds: theirs.chance - ours.chance } };
}
