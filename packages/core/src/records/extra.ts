import * as v from "valibot";
import * as field from "../rules/fields.ts";
import { wordRules } from "../rules/word-game.ts";
import { readWith } from "./record.ts";

const count = field.within({ min: 0, max: 1_000_000 });
const version = v.literal(2);
const marks = field.matching(/^[BYG]{4,11}$/);

/** A first revision has neither field: see `revisions.ts`. */
const lineage = {
  /** The id of the first revision. */
  of: v.optional(field.id),
  /** The ids of all the revisions that this one came from. */
  replaces: v.optional(field.listOf(field.id)),
};

/** One game played elsewhere. A shared result has marks and no letters, or only its score. */
const result = v.strictObject({
  version,
  id: field.id,
  kind: v.literal("result"),
  ...lineage,
  day: field.day,
  /** The number that the puzzle was published under. */
  number: v.optional(count),
  rules: wordRules,
  won: v.boolean(),
  turns: count,
  marks: v.optional(field.listOf(marks)),
  guesses: v.optional(field.listOf(field.word)),
  secret: v.optional(field.word),
  /** The player named no day, so `day` is only when it was kept. */
  dayGuessed: v.optional(v.literal(true)),
  /** It was played from the Times' archive, after its day. */
  archive: v.optional(v.literal(true)),
  /** Its puzzle already had another score. Of a puzzle's results, the lowest here counts. */
  disputed: v.optional(count),
  /** When it was kept by hand. An imported result has none. */
  keptAt: v.optional(field.instant),
});

/** What was played elsewhere up to a day, where only the totals are known. */
const totals = v.strictObject({
  version,
  id: field.id,
  kind: v.literal("totals"),
  ...lineage,
  day: field.day,
  /** They came with no date, so `day` is when they were imported. */
  undated: v.optional(v.literal(true)),
  played: count,
  won: count,
  /** Wins in one guess, in two, and so on. */
  spread: field.listOf(count),
  streak: v.strictObject({ current: count, best: count }),
});

/** One try at a drill. When a drill returns is computed from its tries, so devices can merge. */
const drill = v.strictObject({
  version,
  id: field.id,
  kind: v.literal("drill"),
  ...lineage,
  day: field.day,
  playedAt: field.instant,
  rules: wordRules,
  rows: field.listOf(v.strictObject({ guess: field.word, marks })),
  /** The game that the position came from. A generated drill has none. */
  from: v.optional(field.id),
  /** Set where it was not judged with every secret as likely. */
  odds: v.optional(v.literal("wordle")),
  guess: field.word,
  passed: v.boolean(),
});

/** A player's own words, under a name. */
const list = v.strictObject({
  version,
  id: field.id,
  kind: v.literal("list"),
  ...lineage,
  name: field.title,
  language: v.optional(field.language),
  entries: field.listOf(v.strictObject({ secret: field.written, clue: v.optional(field.clue) })),
  /** When it was last saved or renamed. */
  keptAt: v.optional(field.instant),
});

/** Says that revisions or games were deleted, and nothing of what they held. */
const deletion = v.strictObject({
  version,
  id: field.id,
  kind: v.literal("deletion"),
  replaces: field.listOf(field.id),
});

/** What one import did, so that it can be undone. It never leaves its device. */
const importRecord = v.strictObject({
  version,
  id: field.id,
  kind: v.literal("import"),
  /** From 1, since a clock may be wrong. */
  order: count,
  day: field.day,
  /** The ids of the records that it brought. */
  records: field.listOf(field.id),
  /** The records that those took the place of, as they were written. */
  displaced: field.listOf(v.string()),
  /** The games that it added, each with a hash that shows whether it has since been played on. */
  games: v.optional(field.listOf(v.strictObject({ id: field.id, hash: v.number() }))),
  /** How many games that were here it added moves to. */
  continued: v.optional(count),
  /** How many games and records it no longer names, since a paired device had them too. */
  common: v.optional(count),
  /** Of a chat's member: the number, score and squares of each result, to know them again by. */
  posts: v.optional(field.listOf(v.string())),
});

/** Every record that is not a game played here. */
const extraRecord = v.variant("kind", [result, totals, drill, list, deletion, importRecord]);
export type Extra = v.InferOutput<typeof extraRecord>;
export type ExtraKind = Extra["kind"];
export type ExtraOf<Kind extends ExtraKind> = Extract<Extra, { kind: Kind }>;

export const EXTRA_KINDS = ["result", "totals", "drill", "list", "deletion", "import"] as const;

export function openExtra(value: unknown) {
  return readWith(extraRecord, value);
}

export function writeExtra(extra: Extra): string {
  return JSON.stringify(v.parse(extraRecord, extra));
}
