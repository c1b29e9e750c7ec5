import english from "../generated/english.js";

/** A sentence or phrase in no language yet: the code of a message, and what to fill it with. */
export interface Coded {
  readonly code: string;
  readonly values: Readonly<Record<string, Value>>;
}

export type Value =
  string | number | Coded | { readonly items: readonly Value[]; readonly joiner: "and" | "or" };

/** An app may put a translation in the place of each. */
export const sentences = english;
type Messages = typeof english;
type ValuesFor<Code extends keyof Messages> =
  Parameters<Messages[Code]> extends [infer Names] ? [Record<keyof Names, Value>] : [];

/** A message of english.json. Its texts are masked here, so it is safe to print in any language. */
export function coded<Code extends keyof Messages>(
  code: Code,
  ...[values]: ValuesFor<Code>
): Coded {
  const mask = (value: Value) => (typeof value === "string" ? maskControls(value) : value);
  return { code, values: mapValues(values ?? {}, mask) };
}

export function inEnglish({ code, values }: Coded): string {
  const message = english[code as keyof Messages] as (values: object) => string;
  return message(mapValues(values, spell));
}

/** One sentence after another, as one message. */
export function followedBy(first: Coded, second: Coded | undefined): Coded {
  return second ? coded("two-sentences", { first, second }) : first;
}

/** Replaces whatever could move a terminal's cursor, break the line or reorder the text. */
export function maskControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, "?");
}

function spell(value: Value): string | number {
  if (typeof value !== "object") return value;
  if ("code" in value) return inEnglish(value);
  const items = value.items.map(spell);
  const last = items.pop() ?? "";
  return items.length > 0 ? english[value.joiner]({ first: items.join(", "), last }) : last;
}

function mapValues(values: Coded["values"], change: (value: Value) => Value): Coded["values"] {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));
}
