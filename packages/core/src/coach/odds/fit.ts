import type { Model } from "./model.ts";
import { byTier, TIERS, type Tier } from "./tiers.ts";

/** The editor's habits change, so a day counts half as much as one this many days later. */
const HALF_LIFE = 365;
/** Repeats began all at once, so their share is taken from fewer days. */
const HALF_LIFE_OF_REPEATS = 120;
/** Every tier, and repeats, count as seen this often, so that nothing is called impossible. */
const PRIOR = 0.5;
const ROUNDS = 40;

/**
 * The model under which these answers, oldest first, were likeliest. The appeals come from
 * Hunter's iteration for choices in proportion to a weight (Annals of Statistics 32, 2004).
 */
export function fitModel(answers: readonly string[], tiers: ReadonlyMap<string, Tier>): Model {
  const unused = byTier(() => 0);
  for (const tier of tiers.values()) unused[tier]++;
  const picked = byTier(() => PRIOR);
  /** Each day that had a new answer, with how many words of each tier it had to choose from. */
  const days: { counts: number[]; weight: number }[] = [];
  const seen = new Set<string>();
  let [repeated, all] = [PRIOR, 2 * PRIOR];
  for (const [day, word] of answers.entries()) {
    const age = answers.length - 1 - day;
    const [weight, recency] = [0.5 ** (age / HALF_LIFE), 0.5 ** (age / HALF_LIFE_OF_REPEATS)];
    const tier = tiers.get(word);
    all += recency;
    if (seen.has(word)) repeated += recency;
    else if (tier) {
      days.push({ counts: TIERS.map((each) => unused[each]), weight });
      picked[tier] += weight;
      unused[tier]--;
    }
    seen.add(word);
  }
  let appeals = TIERS.map(() => 1);
  for (let round = 0; round < ROUNDS; round++) {
    const exposures = TIERS.map(() => 0);
    for (const { counts, weight } of days) {
      const pull = counts.reduce((sum, count, i) => sum + count * (appeals[i] ?? 0), 0);
      counts.forEach((count, i) => {
        exposures[i] = (exposures[i] ?? 0) + (weight * count) / pull;
      });
    }
    appeals = TIERS.map((tier, i) => picked[tier] / (exposures[i] || Infinity));
  }
  const rounded = (figure: number) => Number(figure.toPrecision(2));
  const most = Math.max(...appeals);
  return {
    repeats: rounded(repeated / all),
    appeal: byTier((tier) => rounded((1000 * (appeals[TIERS.indexOf(tier)] ?? 0)) / most)),
  };
}
