import english from "../generated/english.js";

/** A sentence for each code. Core has the English, and an app may put a translation in its place. */
export const sentences = english;
type Sentences = typeof english;
export type Code = keyof Sentences;

export type Value = string | number | Coded | { items: readonly Value[]; joiner: "and" | "or" };

/** Something to tell a player, in no language yet. It is plain data, so it can leave a worker. */
export interface Coded<Known extends Code = Code> {
  code: Known;
  values: Readonly<Record<string, Value>>;
}

type ValuesFor<Known extends Code> =
  Parameters<Sentences[Known]> extends [infer Wanted]
    ? [{ [Name in keyof Wanted]: Wanted[Name] extends number ? number : Value }]
    : [];

export function coded<Known extends Code>(code: Known, ...[values]: ValuesFor<Known>) {
  return { code, values: values ?? {} } as Coded<Known>;
}

export function worded(value: Value): string {
  if (typeof value !== "object") return String(value);
  if ("items" in value) {
    const items = value.items.map((item) => worded(item));
    const last = items.pop() ?? "";
    return items.length > 0 ? sentences[value.joiner]({ first: items.join(", "), last }) : last;
  }
  const values = Object.entries(value.values).map(([name, inner]) => [
    name,
    typeof inner === "object" ? worded(inner) : inner,
  ]);
  return sentences[value.code](Object.fromEntries(values));
}
