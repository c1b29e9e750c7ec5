import { addDays, type Day, FIRST_WORDLE } from "../../days.ts";
import type { Shelf } from "../../deal/shelf.ts";
import { FITTED } from "./fitted.ts";
import { byTier, chancesBy, type Model, PLAUSIBLE, TIERS, type Tier, tierOf } from "./model.ts";

/** How much the odds know of which words have been used. */
export type Knowledge =
  | { kind: "current" | "none" }
  /** `through` is the last day known, where the list says. */
  | { kind: "old"; months: number; through: Day | null }
  /** The game's secret is a past answer of no known day, so that morning's list is unknown. */
  | { kind: "undated" };

export interface Odds {
  /** Words with the same chance of being the answer, with spaces between: quick to post. */
  groups: { chance: number; words: string }[];
  knowledge: Knowledge;
}

/** As much of the coach's lists as the odds are made from. */
interface Unweighed {
  answers: readonly string[];
  past?: readonly string[] | undefined;
  withheld?: readonly string[] | undefined;
}

/** The morning whose answer is in question. */
export interface Morning {
  today: Day;
  /** The answer, where a finished game is reviewed. It may have become a past answer since. */
  secret?: string | undefined;
  model?: Model;
}

const MONTH = 30;
/** A list has fewer words than days, as answers repeat, so a count is trusted only this far. */
const MONTHS_OF_REPEATS = 2;

const daysBetween = (from: Day, to: Day) => (Date.parse(to) - Date.parse(from)) / 86_400_000;

const tierMaps = new WeakMap<object, ReadonlyMap<string, Tier>>();

/** The tier of every five-letter word, commonest word first. */
export async function loadTiers(shelf: Pick<Shelf, "loadList" | "loadCommon">) {
  const [list, common] = await Promise.all([shelf.loadList(5), shelf.loadCommon(5)]);
  const known = tierMaps.get(list);
  if (known) return known;
  const [facts, secrets] = [await list.loadFacts?.(), new Set(common)];
  const tiers = new Map<string, Tier>();
  for (const word of list.suggestions.concat(list.withheld ?? [])) {
    tiers.set(word, tierOf(facts?.get(word), secrets.has(word)));
  }
  tierMaps.set(list, tiers);
  return tiers;
}

/** The answers known to come before a morning, and how many days' answers are not known. */
async function historyOf(past: readonly string[], shelf: Shelf, { today, secret }: Morning) {
  const { through, days = {} } = (await shelf.loadPastDays?.()) ?? {};
  const daysSoFar = daysBetween(FIRST_WORDLE, today);
  const blind = (kind: "none" | "undated") => {
    // Whole months, so that advice does not waver from day to day.
    const unknownDays = Math.floor(daysSoFar / MONTH) * MONTH;
    return { used: [], unknownDays, knowledge: { kind } };
  };
  if (past.length === 0) return blind("none");
  if (secret && past.includes(secret)) {
    const dated = Object.entries(days).sort();
    const day = dated.findLast(([, word]) => word === secret)?.[0];
    if (!day) return blind("undated");
    const later = new Set(dated.flatMap(([date, word]) => (date >= day ? word : [])));
    const used = past.filter((word) => !later.has(word));
    return { used, unknownDays: 0, knowledge: { kind: "current" } as const };
  }
  const behind = through ? daysBetween(addDays(through, 1), today) : daysSoFar - past.length;
  const months = Math.floor(behind / MONTH);
  const isOld = months >= (through ? 1 : MONTHS_OF_REPEATS);
  const knowledge: Knowledge = isOld
    ? { kind: "old", months, through: through ?? null }
    : { kind: "current" };
  return { used: past, unknownDays: isOld ? months * MONTH : 0, knowledge };
}

/** Five-letter English lists, with each word as likely as it is to be the Times' answer. */
export async function withWordleOdds<Lists extends Unweighed>(
  lists: Lists,
  shelf: Shelf,
  morning: Morning,
): Promise<Lists & { odds: Odds }> {
  const [tiers, history] = await Promise.all([
    loadTiers(shelf),
    historyOf(lists.past ?? [], shelf, morning),
  ]);
  const used = new Set(history.used);
  const members = Object.fromEntries(TIERS.map((tier) => [tier, [] as string[]]));
  tiers.forEach((tier, word) => void (used.has(word) || members[tier]?.push(word)));
  const wordsOf = (tier: Tier) => members[tier] ?? [];
  const chances = chancesBy(morning.model ?? FITTED, {
    unused: byTier((tier) => wordsOf(tier).length),
    used: used.size,
    unknownDays: history.unknownDays,
  });
  const groups = [
    { chance: chances.used, words: history.used.join(" ") },
    ...TIERS.map((tier) => ({ chance: chances.other[tier], words: wordsOf(tier).join(" ") })),
  ];
  const withheld = new Set(lists.withheld);
  const plausible = PLAUSIBLE.flatMap(wordsOf).filter((word) => !withheld.has(word));
  return {
    ...lists,
    answers: [...new Set(lists.answers.concat(plausible))],
    odds: { groups, knowledge: history.knowledge },
  };
}
