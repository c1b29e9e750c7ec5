import type { WordFacts } from "../../setup/shelf.ts";

/** The kinds of word that the Times' editor picks at different rates, likeliest first. */
export const TIERS = [
  "commonSecret",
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
  const { scowl, subtitles, form, everyday } = facts;
  if (isSecret) {
    if (subtitles >= 100) return "commonSecret";
    return scowl === 35 ? "plainSecret" : "otherSecret";
  }
  if (form) return "inflected";
  if (everyday || (scowl !== null && scowl <= 50)) return "wellKnown";
  if (scowl === null) return "obscure";
  return subtitles >= 3 ? "spoken" : "rare";
}
