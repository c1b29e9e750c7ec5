import { type Extra, extraRecord, writeExtra } from "./extra.ts";
import { readWith } from "./record.ts";
import { byText } from "./summary.ts";

export function openExtra(value: unknown) {
  return readWith(extraRecord, value);
}

const keptAt = (extra: Extra) => ("keptAt" in extra && extra.keptAt) || "";

/** Of two records with one id: the one kept last, then by text. The first, if they are equal. */
export function betterExtra<Record extends Extra>(a: Record, b: Record): Record {
  return (byText(keptAt(b), keptAt(a)) || byText(writeExtra(a), writeExtra(b))) <= 0 ? a : b;
}

/** One record for each id, in order of id. Neither order nor repetition changes the result. */
export function pooled<Record extends Extra>(extras: Iterable<Record>): Record[] {
  const best = new Map<string, Record>();
  for (const extra of extras) {
    const other = best.get(extra.id);
    best.set(extra.id, other ? betterExtra(other, extra) : extra);
  }
  return [...best.values()].sort((a, b) => byText(a.id, b.id));
}
