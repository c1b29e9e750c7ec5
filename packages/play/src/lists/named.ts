/** A player's own lists, by name. They are records like any other, and so travel with an export. */
import { listId } from "@wordie/core";
import { type ExtraOf, printable } from "@wordie/core/internal";
import { listsText } from "@wordie/messages";
import type { ListFile } from "@wordie/words";
import type { Archive } from "../storage/archive.ts";

export type NamedList = ExtraOf<"list">;
export type ListEntry = NamedList["entries"][number];

/** A list that is yet to be kept. */
export interface Draft {
  name: string;
  entries: readonly ListEntry[];
  /** The id of the kept list that it is a change to. */
  replaces?: string | undefined;
}

export interface KeptList {
  /** What the `words` option takes. */
  id: string;
  /** Missing if it was not kept by name. */
  name?: string;
  /** What the player should know: that it is too long to name, or that the store refused it. */
  problem?: string | undefined;
}

/** Every named list is read to show their names, and each is part of every export. */
const MOST_ENTRIES = 100_000;
/** What a record has room for, the name with a number after it. */
const LONGEST = { name: 70, secret: 60 };

const isBare = (secret: string) => /^\p{Ll}+$/u.test(secret);
const isCalled = (list: NamedList, name: string) =>
  list.name.toLowerCase() === name.trim().toLowerCase();

export function entriesOf({ secrets, clues }: Pick<ListFile, "secrets" | "clues">): ListEntry[] {
  return secrets.map((secret) =>
    clues.has(secret) ? { secret, clue: clues.get(secret) } : { secret },
  );
}

/** In the order of their names, with "Week 2" before "Week 10". */
export async function namedLists(archive: Archive) {
  const { extras, problems } = await archive.extras("list");
  const byName = (a: NamedList, b: NamedList) =>
    a.name.localeCompare(b.name, "en", { numeric: true });
  return { lists: extras.toSorted(byName), problems };
}

/** By its id, or by its name in any case. Two devices may have given one name: the later wins. */
export function findList(lists: readonly NamedList[], name: string): NamedList | undefined {
  const found = lists.filter((list) => list.id === name || isCalled(list, name));
  return found.sort((a, b) => (a.keptAt ?? "").localeCompare(b.keptAt ?? "")).at(-1);
}

/** A name that is taken gets a number, so that no list is lost to another. */
function freeName(wanted: string, others: readonly NamedList[]): string {
  const name = printable(wanted.trim().slice(0, LONGEST.name)).trim() || listsText.unnamed();
  for (let number = 1; ; number++) {
    const tried = number === 1 ? name : `${name} (${number})`;
    if (!others.some((list) => isCalled(list, tried))) return tried;
  }
}

const unsavedAs = (why: string | undefined) => why && listsText.unsaved({ why });

async function keepBare(archive: Archive, secrets: readonly string[], isWhole: boolean) {
  const { id, unsaved } = await archive.saveList(isWhole ? secrets : secrets.filter(isBare));
  const cut = isWhole ? undefined : listsText.tooLong({ most: MOST_ENTRIES });
  return { id, problem: unsavedAs(unsaved) ?? cut };
}

/** Bare words have the id that they have without a name, so a seed deals the same from both. */
const idOf = (entries: readonly ListEntry[]) =>
  listId(entries.map(({ secret, clue }) => (clue ? `${secret}\t${clue}` : secret)));

const fitting = (entries: readonly ListEntry[]) =>
  entries.filter(({ secret }) => secret.length <= LONGEST.secret);

/** Keeps a list for all the games. Keeping the same entries under another name renames them. */
export async function keepList(archive: Archive, draft: Draft, now: Date): Promise<KeptList> {
  if (draft.entries.length > MOST_ENTRIES) {
    return keepBare(
      archive,
      draft.entries.map(({ secret }) => secret),
      false,
    );
  }
  const entries = fitting(draft.entries);
  const id = idOf(entries);
  const { lists } = await namedLists(archive);
  const others = lists.filter((list) => list.id !== id && list.id !== draft.replaces);
  const name = freeName(draft.name, others);
  const list = { version: 2, id, kind: "list", name, entries, keptAt: now.toISOString() } as const;
  archive.hold(list);
  const { unsaved } = await archive.keep([list]);
  if (!unsaved && draft.replaces && draft.replaces !== id) await archive.forget(draft.replaces);
  return { id, name, problem: unsavedAs(unsaved) };
}

/**
 * Stores a file for one game and those that follow it. Bare words need no name. Phrases and clues
 * are kept only in a named list, so they take this name unless they already have one.
 */
export async function readyToDeal(
  archive: Archive,
  file: Pick<ListFile, "secrets" | "clues">,
  name: string,
  now: Date,
): Promise<KeptList> {
  const isWhole = file.clues.size === 0 && file.secrets.every(isBare);
  if (isWhole || file.secrets.length > MOST_ENTRIES)
    return keepBare(archive, file.secrets, isWhole);
  const entries = entriesOf(file);
  const id = idOf(fitting(entries));
  return (await archive.loadList(id)) ? { id } : keepList(archive, { name, entries }, now);
}
