import type { Coded } from "@wordie/core";
import {
  ancestorsOf,
  currentRevisions,
  deletionOf,
  EXTRA_KINDS,
  type Extra,
  type ExtraKind,
  mergeRevisions,
  type Revision,
  revisionsToKeep,
  writeRecord,
} from "@wordie/core/records";
import { earlierWordsOf, linesOf, wordsIdOf } from "./list-words.ts";
import { type Store, type StoredExtras, StoreError, whyUnsaved } from "./store.ts";

/** How many records were new, took the place of an earlier revision, or changed nothing. */
export interface KeepCounts {
  added: number;
  updated: number;
  unchanged: number;
  /** Why the store would not take them. None is then counted as added or updated. */
  unsaved?: Coded;
}

/** Deletions are always read, since a process may have been killed before it carried one out. */
async function readStored(store: Store, kinds: readonly ExtraKind[]): Promise<StoredExtras> {
  const wanted = new Set([...kinds, "deletion" as const]);
  const found = await Promise.all(Array.from(wanted, (kind) => store.extras(kind)));
  return {
    extras: found.flatMap(({ extras }) => extras),
    problems: found.flatMap(({ problems }) => problems),
  };
}

/** Games and seeds that were dealt from a list go on with the words that it had before an edit. */
async function keepEarlierWords(store: Store, stored: readonly Extra[], fresh: readonly Extra[]) {
  for (const edit of fresh.filter((record) => record.kind === "list")) {
    for (const earlier of stored) {
      if (earlier.kind !== "list" || !edit.replaces?.includes(earlier.id)) continue;
      const words = wordsIdOf(earlier.entries);
      if (words !== wordsIdOf(edit.entries)) await store.saveList(words, linesOf(earlier.entries));
    }
  }
}

/** Removes what is replaced only once its replacement is stored. Gives the cause of a failure. */
async function write(store: Store, stored: readonly Extra[], fresh: readonly Extra[]) {
  if (fresh.length === 0) return undefined;
  try {
    await keepEarlierWords(store, stored, fresh);
    await store.saveExtras(fresh.map(writeRecord));
  } catch (error) {
    return whyUnsaved(error);
  }
  const replaced = new Set([...stored, ...fresh].flatMap(ancestorsOf));
  const ids = stored.map(({ id }) => id).filter((id) => replaced.has(id));
  // The change already holds. What cannot be removed now is never shown, and goes with the next.
  if (ids.length > 0) await store.deleteExtras(ids).catch(() => {});
  return undefined;
}

/** The lists are gone either way, and words that stay behind only take up room. */
async function dropEarlierWords(store: Store, before: readonly Extra[], now: readonly Extra[]) {
  const needed = new Set(earlierWordsOf(currentRevisions(now)));
  const unneeded = earlierWordsOf(before).filter((words) => !needed.has(words));
  if (unneeded.length > 0) await store.deleteLists(unneeded).catch(() => {});
}

export async function loadExtras(
  store: Store,
  kinds: readonly ExtraKind[] = EXTRA_KINDS,
): Promise<StoredExtras<Revision>> {
  const { extras, problems } = await readStored(store, kinds);
  return { extras: currentRevisions(extras), problems };
}

export async function keepExtras(store: Store, given: readonly Extra[]): Promise<KeepCounts> {
  const kinds = given.map(({ kind }) => kind);
  const { extras: stored } = await readStored(store, kinds);
  const { added, updated, unchanged } = revisionsToKeep(stored, given);
  const unsaved = await write(store, stored, [...added, ...updated]);
  if (unsaved !== undefined) return { added: 0, updated: 0, unchanged, unsaved };
  return { added: added.length, updated: updated.length, unchanged };
}

export async function forgetExtras(
  store: Store,
  ids: readonly string[],
  instead: readonly Extra[] = [],
): Promise<{ unsaved?: Coded }> {
  const { extras: stored } = await readStored(store, EXTRA_KINDS);
  const named = new Set(ids);
  const unwanted = currentRevisions(stored).filter(({ id }) => named.has(id));
  if (unwanted.length === 0) return {};
  const deletion = deletionOf(unwanted);
  const { added } = revisionsToKeep([...stored, deletion], instead);
  // The deletion goes last, so that a write that is cut short loses nothing.
  const unsaved = await write(store, stored, [...added, deletion]);
  if (unsaved !== undefined) return { unsaved };
  await dropEarlierWords(store, unwanted, [...stored, ...added, deletion]);
  return {};
}

/**
 * Pools another device's records with these, and says how many were new. Unlike keeping them, it
 * takes deletions too, and brings nothing back. It rejects if the store refuses.
 */
export async function mergeExtras(store: Store, given: readonly Extra[]): Promise<number> {
  const kinds = given.map(({ kind }) => kind);
  const deletes = kinds.includes("deletion");
  const { extras: stored } = await readStored(store, deletes ? EXTRA_KINDS : kinds);
  const own = new Set(stored);
  // Of two records that are the same, the merge keeps the first.
  const fresh = mergeRevisions([...stored, ...given]).filter((record) => !own.has(record));
  const unsaved = await write(store, stored, fresh);
  if (unsaved !== undefined) throw new StoreError(unsaved);
  if (deletes) await dropEarlierWords(store, currentRevisions(stored), [...stored, ...fresh]);
  return fresh.length;
}
