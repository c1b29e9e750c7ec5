/**
 * Joining two histories that were kept apart. Players used to carry exports between their devices,
 * and one who takes back such an import does not mean to empty the device that it came from.
 */
import {
  ancestorsOf,
  currentRevisions,
  DeletedGames,
  dealOf,
  EXTRA_KINDS,
  writeRecord,
} from "@wordie/core/records";
import { loadExtras } from "../storage/extras.ts";
import type { Store } from "../storage/store.ts";
import type { ReadItem } from "./items.ts";

/** Games played in Wordie; and results from elsewhere, lists and drills. */
interface Holdings {
  games: number;
  others: number;
}

export interface Histories {
  here: Holdings;
  there: Holdings;
  /** The ids of the deals and records that both have. */
  common: string[];
}

/** This device's history, beside the one in a mailbox's items. */
export async function historiesOf(store: Store, items: readonly ReadItem[]): Promise<Histories> {
  const [{ summaries }, own] = await Promise.all([store.catalog(), loadExtras(store)]);
  const ownDeals = new Set(summaries.map(({ id }) => dealOf(id)));
  const extras = items.flatMap((one) => (one.type === "extra" ? one.extra : []));
  const deleted = new DeletedGames(extras);
  const deals = new Set(
    items.flatMap((one) => (one.type === "game" && !deleted.has(one.game) ? one.game.id : [])),
  );
  const others = new Set(currentRevisions(extras).map(({ id }) => id));
  const ownIds = [...ownDeals, ...own.extras.map(({ id }) => id)];
  return {
    here: { games: ownDeals.size, others: own.extras.length },
    there: { games: deals.size, others: others.size },
    common: ownIds.filter((id) => deals.has(id) || others.has(id)),
  };
}

/** What was deleted before a device was ever paired was only its own copy. */
export async function dropDeletions(store: Store): Promise<void> {
  const { extras: deletions } = await store.extras("deletion");
  if (deletions.length === 0) return;
  const stored = await Promise.all(EXTRA_KINDS.map((kind) => store.extras(kind)));
  const gone = new Set(deletions.flatMap(ancestorsOf));
  const left = stored.flatMap(({ extras }) => extras).filter(({ id }) => gone.has(id));
  if (left.length > 0) await store.deleteExtras(left.map(({ id }) => id));
  await store.deleteExtras(deletions.map(({ id }) => id));
}

/** What both histories had is no longer an import's to take back. */
export async function dropFromImports(store: Store, common: readonly string[]): Promise<void> {
  if (common.length === 0) return;
  const ids = new Set(common);
  const changed = (await store.extras("import")).extras.flatMap((old) => {
    if (old.kind !== "import") return [];
    const { games: oldGames = [], common: earlier = 0 } = old;
    const records = old.records.filter((id) => !ids.has(id));
    const games = oldGames.filter(({ id }) => !ids.has(dealOf(id)));
    const dropped = old.records.length - records.length + oldGames.length - games.length;
    return dropped > 0 ? writeRecord({ ...old, records, games, common: earlier + dropped }) : [];
  });
  if (changed.length > 0) await store.saveExtras(changed);
}
