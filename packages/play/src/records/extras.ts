import {
  betterExtra,
  EXTRA_KINDS,
  type Extra,
  type ExtraKind,
  pooled,
} from "@wordie/core/internal";
import { causeOf } from "./cause.ts";
import type { FoundExtras, Store } from "./store.ts";

/** How many records were new, took the place of one with their id, or changed nothing. */
export interface Kept {
  added: number;
  updated: number;
  unchanged: number;
  /** Why the store would not take them. None is then counted as added or updated. */
  unsaved?: string;
}

export async function loadExtras(
  store: Store,
  kinds: readonly ExtraKind[] = EXTRA_KINDS,
): Promise<FoundExtras> {
  const found = await Promise.all(kinds.map((kind) => store.extras(kind)));
  return {
    extras: pooled(found.flatMap(({ extras }) => extras)),
    problems: [...new Set(found.flatMap(({ problems }) => problems))],
  };
}

export async function keepExtras(store: Store, given: readonly Extra[]): Promise<Kept> {
  const extras = pooled(given);
  const found = await loadExtras(store, [...new Set(extras.map(({ kind }) => kind))]);
  const stored = new Map(found.extras.map((extra) => [extra.id, extra]));
  const fresh = extras.filter((extra) => {
    const earlier = stored.get(extra.id);
    return !earlier || betterExtra(earlier, extra) !== earlier;
  });
  const unchanged = extras.length - fresh.length;
  try {
    if (fresh.length > 0) await store.saveExtras(fresh);
  } catch (error) {
    return { added: 0, updated: 0, unchanged, unsaved: causeOf(error) };
  }
  const updated = fresh.filter(({ id }) => stored.has(id)).length;
  return { added: fresh.length - updated, updated, unchanged };
}
