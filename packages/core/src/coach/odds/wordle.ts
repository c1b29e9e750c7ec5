import type { Shelf } from "../../deal/shelf.ts";
import type { Knowledge, Memory } from "./answer-history.ts";
import { FITTED } from "./fitted-weights.ts";
import { byTier, chancesBy, type Model, PLAUSIBLE, TIERS, type Tier, tierOf } from "./model.ts";

export interface Odds {
  /** Words with the same chance of being the answer, with spaces between: quick to post. */
  groups: {
    chance: number;
    words: string;
    /** For answers that may have come after the game: the chance of one that did. */
    ifUnused?: number;
  }[];
  knowledge: Knowledge;
  /** The withheld words that are likely enough to be planned for, once they are asked for. */
  withheld?: readonly string[];
}

/** As much of the coach's lists as the odds are made from. */
interface Unweighed {
  answers: readonly string[];
  withheld?: readonly string[] | undefined;
}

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

/** Five-letter English lists, with each word as likely as it is to be the Times' answer. */
export function withWordleOdds<Lists extends Unweighed>(
  lists: Lists,
  tiers: ReadonlyMap<string, Tier>,
  memory: Memory,
  model: Model = FITTED,
): Lists & { odds: Odds } {
  const used = new Set(memory.used);
  const { words: inDoubt = [], later = 0 } = memory.doubtful ?? {};
  const doubtful = new Set(inDoubt);
  const noWords = () => Object.fromEntries(TIERS.map((tier) => [tier, [] as string[]]));
  const [members, maybes] = [noWords(), noWords()];
  tiers.forEach((tier, word) => {
    if (!used.has(word)) (doubtful.has(word) ? maybes : members)[tier]?.push(word);
  });
  const wordsOf = (tier: Tier) => members[tier] ?? [];
  const maybesOf = (tier: Tier) => maybes[tier] ?? [];
  const chances = chancesBy(model, {
    unused: byTier((tier) => wordsOf(tier).length + later * maybesOf(tier).length),
    used: used.size + (1 - later) * doubtful.size,
    unknownDays: memory.unknownDays,
  });
  const groups = [
    { chance: chances.used, words: memory.used.join(" ") },
    ...TIERS.map((tier) => ({ chance: chances.other[tier], words: wordsOf(tier).join(" ") })),
    ...TIERS.filter((tier) => maybesOf(tier).length > 0).map((tier) => ({
      chance: later * chances.other[tier] + (1 - later) * chances.used,
      words: maybesOf(tier).join(" "),
      ifUnused: chances.other[tier],
    })),
  ];
  const withheld = new Set(lists.withheld);
  const plausible = PLAUSIBLE.flatMap(wordsOf);
  return {
    ...lists,
    answers: [...new Set(lists.answers.concat(plausible.filter((word) => !withheld.has(word))))],
    odds: {
      groups,
      knowledge: memory.knowledge,
      withheld: plausible.filter((word) => withheld.has(word)),
    },
  };
}

/** The same odds with this word unused, if it is an answer that may have come after the game. */
export function withUnused(word: string, odds: Odds): Odds | undefined {
  const own = odds.groups.find(({ ifUnused, words }) => ifUnused && words.includes(word));
  if (!own?.ifUnused || own.ifUnused <= own.chance) return undefined;
  const rest = { ...own, words: own.words.replace(word, "") };
  const groups = odds.groups.map((group) => (group === own ? rest : group));
  return { ...odds, groups: [...groups, { chance: own.ifUnused, words: word }] };
}
