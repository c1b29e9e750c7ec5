import { type ByTier, byTier, sumOver, TIERS } from "./tiers.ts";

/** How the Times' editor picks an answer. */
export interface Model {
  /** The share of days that repeat an earlier answer. */
  repeats: number;
  /** On the other days, how likely an unused word of each tier is against one of another. */
  appeal: ByTier;
}

/** What is known of the answers so far. */
export interface Census {
  /** How many words of each tier are not known to have been an answer. */
  unused: ByTier;
  /** How many words are known to have been one. */
  used: number;
  /** How many days' answers are not known. */
  unknownDays: number;
}

/** The chance that one word is today's answer: a known past answer, or any other by its tier. */
export function chancesBy({ repeats, appeal }: Model, { unused, used, unknownDays }: Census) {
  // The unknown days took words from each tier in step with its appeal, so without past answers a
  // common word is most likely a used one.
  const fresh = { ...unused };
  const pull = () => sumOver((tier) => fresh[tier] * appeal[tier]);
  for (let day = 0; day < unknownDays; day++) {
    const all = pull() || 1;
    for (const tier of TIERS) fresh[tier] *= Math.max(0, 1 - appeal[tier] / all);
  }
  const again = repeats / Math.max(1, used + sumOver((tier) => unused[tier] - fresh[tier]));
  const other = byTier((tier) => {
    const stillFresh = fresh[tier] / Math.max(1, unused[tier]);
    return (stillFresh * (1 - repeats) * appeal[tier]) / (pull() || 1) + (1 - stillFresh) * again;
  });
  return { used: again, other };
}
