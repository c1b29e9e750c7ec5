/**
 * Identity, edits and deletions of the records that are not games played here.
 *
 * A record never changes. An edit is a new record that names all those it came from in `replaces`,
 * and a deletion is a record that holds nothing else. So devices need only pool what they have.
 */
import { hash } from "../hash.ts";
import { type Extra, type ExtraOf, writeExtra } from "./extra.ts";
import { byText } from "./summary.ts";

type Deletion = ExtraOf<"deletion">;
/** One state of a list, a result, totals or a drill. */
export type Revision = Exclude<Extra, Deletion | ExtraOf<"import">>;

/** What all revisions of one thing share: the id of the first. */
export function identityOf({ id, of }: Revision): string {
  return of ?? id;
}

const isRevision = (record: Extra) => record.kind !== "deletion" && record.kind !== "import";
/** The ids of the revisions that a record takes the place of. */
export const ancestorsOf = (record: Extra) => ("replaces" in record && record.replaces) || [];
const idFor = (kind: string, text: string) => `${kind}-${hash(text).toString(36)}`;
const replacedBy = (records: readonly Extra[]) => new Set(records.flatMap(ancestorsOf));

/** Every ancestor is named, so a record can be dropped without bringing back those before it. */
const withAncestors = (records: readonly Extra[]) =>
  [...new Set(records.flatMap((record) => [record.id, ...ancestorsOf(record)]))].sort(byText);

/** What a revision says, whenever and wherever it was written. */
function contentOf(revision: Revision): string {
  const { of: _of, replaces: _replaces, keptAt: _at, ...content } = { keptAt: "", ...revision };
  return writeExtra({ ...content, id: `${revision.kind}-0` } as Revision);
}

/**
 * An edit: what `next` says, in place of the earlier revisions and with the identity of the first.
 * Its id is derived, so the same edit on two devices is one record.
 */
export function revised<Kept extends Revision>(
  earlier: Kept | readonly [Kept, ...Kept[]],
  next: Kept,
): Kept {
  const all = "kind" in earlier ? ([earlier] as const) : earlier;
  const [of, replaces] = [identityOf(all[0]), withAncestors(all)];
  return { ...next, id: idFor(next.kind, `${of} ${replaces} ${contentOf(next)}`), of, replaces };
}

/** Deletes these revisions. An edit of them that this device has not seen outlives it. */
export function deletionOf(revisions: readonly Revision[]): Deletion {
  const replaces = withAncestors(revisions);
  return { version: 2, id: idFor("deletion", replaces.join()), kind: "deletion", replaces };
}

const restoredId = (kind: string, id: string) => idFor(kind, `restored ${id}`);

/** A deleted id stays deleted, so what comes back takes the next in a series that all can derive. */
function restored(revision: Revision, deleted: ReadonlySet<string>): Revision {
  let next = revision;
  while (deleted.has(next.id)) {
    const id = restoredId(next.kind, next.id);
    next = { ...next, id, of: identityOf(next), replaces: withAncestors([next]) };
  }
  return next;
}

/** Whether a revision is one of these, only deleted and brought back. */
function restores({ id, kind, replaces }: Revision, ids: readonly string[] = []): boolean {
  const ancestors = new Set(replaces);
  return ids.some((first) => {
    let next = first;
    while (ancestors.has(next)) next = restoredId(kind, next);
    return next === id && next !== first;
  });
}

const keptAt = (record: Extra) => ("keptAt" in record && record.keptAt) || "";

/** Release 2 renamed a list under its id, so of two records with one id the later stays. */
function later<Kept extends Extra>(a: Kept, b: Kept): Kept {
  return (byText(keptAt(b), keptAt(a)) || byText(writeExtra(a), writeExtra(b))) <= 0 ? a : b;
}

/**
 * The records that no other replaces, deletions included, in order of id. Neither order, grouping
 * nor repetition changes the result.
 */
export function mergeRevisions<Kept extends Extra>(records: readonly Kept[]): Kept[] {
  const replaced = replacedBy(records);
  const live = new Map<string, Kept>();
  for (const record of records) {
    const other = live.get(record.id);
    if (!replaced.has(record.id)) live.set(record.id, other ? later(other, record) : record);
  }
  return [...live.values()].sort((a, b) => byText(a.id, b.id));
}

/** Joins each revision of one identity to another that says the same, or that is an edit of it. */
function collapsed(revisions: readonly Revision[]): Revision[] {
  const groups = new Map(revisions.map((one) => [one, [] as Revision[]]));
  for (const [one, joined] of groups) {
    const covers = (other: Revision) =>
      other !== one && (restores(one, other.replaces) || contentOf(one) === contentOf(other));
    const other = [...groups.keys()].find(covers);
    if (!other) continue;
    groups.get(other)?.push(one, ...joined);
    groups.delete(one);
  }
  return Array.from(groups, ([one, joined]) =>
    joined.length > 0 ? revised([one, ...joined], one) : one,
  );
}

/**
 * What the player has, in order of id. Different edits of one revision are all there, with one
 * `identityOf`, until one is deleted or an edit replaces them together.
 */
export function currentRevisions(records: readonly Extra[]): Revision[] {
  const byIdentity = new Map<string, Revision[]>();
  for (const revision of mergeRevisions(records).filter(isRevision)) {
    const key = `${revision.kind} ${identityOf(revision)}`;
    byIdentity.set(key, [...(byIdentity.get(key) ?? []), revision]);
  }
  return [...byIdentity.values()].flatMap(collapsed).sort((a, b) => byText(a.id, b.id));
}

/**
 * What to store when the player keeps or imports records. That deletes nothing and undoes no edit,
 * but it brings back what was deleted.
 */
export function revisionsToKeep(stored: readonly Extra[], given: readonly Extra[]) {
  const current = currentRevisions(stored);
  const byId = new Map(current.map((revision) => [revision.id, revision]));
  const [edited, gone] = [replacedBy(current), replacedBy(stored)];
  const plan = { added: [] as Revision[], updated: [] as Revision[], unchanged: 0 };
  for (const revision of currentRevisions(given.filter(isRevision))) {
    const same = byId.get(revision.id);
    if (same ? later(same, revision) === same : edited.has(revision.id)) plan.unchanged++;
    else if (same || revision.replaces?.some((id) => byId.has(id))) plan.updated.push(revision);
    else plan.added.push(restored(revision, gone));
  }
  return plan;
}
