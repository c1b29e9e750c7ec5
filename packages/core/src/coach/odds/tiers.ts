import type { WordFacts } from "../../deal/shelf.ts";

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
export type ByTier = Record<Tier, number>;

/** Words of the later tiers are too seldom picked to be worth a guess while any other fits. */
export const PLAUSIBLE: readonly Tier[] = TIERS.slice(0, TIERS.indexOf("rare"));

export function byTier(figureOf: (tier: Tier) => number): ByTier {
  return Object.fromEntries(TIERS.map((tier) => [tier, figureOf(tier)])) as ByTier;
}

export function sumOver(figureOf: (tier: Tier) => number): number {
  return TIERS.reduce((sum, tier) => sum + figureOf(tier), 0);
}

export function tierOf(facts: WordFacts | undefined, isSecret: boolean): Tier {
  if (!facts) return isSecret ? "plainSecret" : "obscure";
  if (isSecret) return tierOfSecret(facts);
  const { scowl, subtitles, form, everyday } = facts;
  if (form) return "inflected";
  if (everyday || (scowl !== null && scowl <= 50)) return "wellKnown";
  if (scowl === null) return subtitles > 0 ? "rare" : "obscure";
  return scowl <= 60 || subtitles > 0 ? "spoken" : "rare";
}

/** Each sign that a word is well known makes it likelier, and all by about as much. */
function tierOfSecret({ scowl, subtitles, severalSenses, inPrint, unfit }: WordFacts): Tier {
  const signs = [scowl === 35, subtitles > 0, subtitles >= 100, severalSenses, inPrint];
  const lacking = signs.filter((sign) => !sign).length;
  if (unfit || lacking > 3) return "otherSecret";
  if (lacking > 1) return "plainSecret";
  return lacking === 1 ? "knownSecret" : "commonSecret";
}
