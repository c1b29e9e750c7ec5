/** The tiers of words, the chance that each tier has, and how those are fitted. */
import type { AnswerSigns } from "../../deal/shelf.ts";

/** The kinds of word that the Times' editor picks at different rates, likeliest first. */
export const TIERS = [
  "commonSecret",
  "knownSecret",
  "plainSecret",
  "otherSecret",
  "wellKnown",
  "spoken",
  "rare",
  "obscure",
  "inflected",
] as const;

export type Tier = (typeof TIERS)[number];
type ByTier = Record<Tier, number>;

/** Words of the later tiers are too seldom picked to be worth a guess while any other fits. */
export const PLAUSIBLE: readonly Tier[] = TIERS.slice(0, TIERS.indexOf("rare"));

export function byTier(figureOf: (tier: Tier) => number): ByTier {
  return Object.fromEntries(TIERS.map((tier) => [tier, figureOf(tier)])) as ByTier;
}

export function sumOver(figureOf: (tier: Tier) => number): number {
  return TIERS.reduce((sum, tier) => sum + figureOf(tier), 0);
}

export function tierOf(facts: AnswerSigns | undefined, isSecret: boolean): Tier {
  if (!facts) return isSecret ? "plainSecret" : "obscure";
  if (isSecret) return tierOfSecret(facts);
  const { scowl, subtitles, form, everyday } = facts;
  if (form) return "inflected";
  if (everyday || (scowl !== null && scowl <= 50)) return "wellKnown";
  if (scowl === null) return subtitles > 0 ? "rare" : "obscure";
  return scowl <= 60 || subtitles > 0 ? "spoken" : "rare";
}

/** Each sign that a word is well known makes it likelier, and all by about as much. */
function tierOfSecret({ scowl, subtitles, severalSenses, inPrint, unfit }: AnswerSigns): Tier {
  const signs = [scowl === 35, subtitles > 0, subtitles >= 100, severalSenses, inPrint];
  const lacking = signs.filter((sign) => !sign).length;
  if (unfit || lacking > 3) return "otherSecret";
  if (lacking > 1) return "plainSecret";
  return lacking === 1 ? "knownSecret" : "commonSecret";
}

/** How the Times' editor picks an answer. */
export interface Model {
  /** The share of days that repeat an earlier answer. */
  repeats: number;
  /** On the other days, how likely an unused word of each tier is against one of another. */
  appeal: ByTier;
}

/** What is known of the answers so far. */
interface Census {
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
