import {
  byOutlook,
  type Choice,
  isAdvisable,
  type Lists,
  type Puzzle,
  type Recommendation,
  type SearchSpace,
  searchSpaceFor,
  suggestionOf,
} from "@wordie/core/coach";
import { outlookIn, valueOpening } from "./evaluate-opener.ts";
import { type RankingOptions, rankGuesses } from "./ranking.ts";

type Proving = Omit<RankingOptions, "top" | "likelyOnly">;

/** Which thread met a guess first decides the worst case that a ranking gives it, but not a tree's. */
async function valued(space: SearchSpace, guess: string, { pool, threads, signal }: Proving) {
  const {
    tree: _tree,
    spread: _spread,
    likelySpread: _likelySpread,
    traps: _traps,
    ...choice
  } = (await valueOpening(space, [guess], { pool, threads, signal }))?.strategy ?? {};
  return "proven" in choice && choice.proven ? choice : undefined;
}

async function bestOn(space: SearchSpace, options: Proving): Promise<Choice | undefined> {
  const {
    leaders: [leader],
    proven,
  } = await rankGuesses(space, { ...options, top: 1 });
  if (!leader || !proven) return leader && { ...leader, proven };
  return (await valued(space, leader.guess, options)) ?? leader;
}

/** Goes on from a recommendation that is not proven, on every thread, until it is or the signal ends it. */
export async function proveRecommendation(
  recommendation: Recommendation,
  puzzle: Puzzle,
  lists: Lists,
  options: Proving,
): Promise<Recommendation> {
  const space = searchSpaceFor(puzzle, lists);
  const { candidates } = space;
  const best = await bestOn(space, options);
  if (!best || (recommendation.best && byOutlook(best, recommendation.best) > 0))
    return recommendation;
  const advising = (plan: Choice): Recommendation => {
    const advice = suggestionOf(plan.guess, [{ puzzle, candidates }], plan);
    const isOther = ({ guess }: { guess: string }) => guess !== plan.guess;
    const winner = advice.chance > 0 ? null : recommendation.winner;
    return {
      ...recommendation,
      settled: true,
      best,
      advice,
      winner,
      optimum: null,
      others: recommendation.others.filter(isOther),
    };
  };
  if (!best.proven) return { ...recommendation, best };
  if (isAdvisable(best.guess, candidates, lists)) return { ...advising(best), proof: "possible" };

  const familiar = searchSpaceFor(puzzle, lists, lists.familiar);
  const plan = await bestOn(familiar, options);
  const isSound = plan?.proven && isAdvisable(plan.guess, candidates, lists);
  const sofar: Recommendation = isSound
    ? { ...advising(plan), proof: "familiar" }
    : { ...recommendation, best };
  const rival = await valued(space, sofar.advice.guess, options);
  if (!rival) return sofar;
  const rivals = [rival, ...sofar.rivals.filter(({ guess }) => guess !== rival.guess)];
  const advised = { ...sofar, rivals };
  const { plan: shown } = advised.advice;
  if (shown && byOutlook(shown, best) <= 0) return { ...advised, proof: "possible" };
  if (byOutlook(rival, best) <= 0) return advised;
  const [theirs, ours] = [outlookIn(best, space), outlookIn(rival, space)];
  const saves = (ours.expected ?? 0) - (theirs.expected ?? 0);
  return { ...advised, optimum: { guess: best.guess, saves, adds: theirs.chance - ours.chance } };
}
