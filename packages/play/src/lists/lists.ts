/** A player's own lists, by name. They are records like any other, and so travel with an export. */
import { type Coded, listId, printable, quoted, type Rules } from "@wordie/core";
import { secretFor } from "@wordie/core/deal";
import { identityOf, revised } from "@wordie/core/records";
import { kindOf } from "@wordie/core/rules";
import { listsText, nameOfGame, type Translator } from "@wordie/messages";
import type { ListFile } from "@wordie/words";
import type { Archive } from "../storage/archive.ts";
import {
  type ListEntry,
  type ListRecord,
  withWordsInId,
  wordsIdOf,
} from "../storage/list-words.ts";

export interface NamedList {
  /** It lasts through edits, and no other list has it. */
  id: string;
  /** No other list has it, in any case. */
  name: string;
  entries: readonly ListEntry[];
  /** What the `words` option takes. It changes with the entries, and two lists may share it. */
  words: string;
  record: ListRecord;
}

/** A list that is yet to be kept. */
export interface Draft {
  name: string;
  entries: readonly ListEntry[];
  /** The list that it is a change to, as the player saw it. */
  replaces?: NamedList | undefined;
}

export interface KeptList {
  /** What the `words` option takes. */
  words: string;
  /** Both are missing if it was not kept by name. */
  id?: string;
  name?: string;
  /** What the player should know: that it is too long to name, or that the store refused it. */
  problem?: string | undefined;
}

/** Every named list is read to show their names, and each is part of every export. */
const MOST_ENTRIES = 100_000;
/** What a record has room for, the name with a number after it. */
const LONGEST = { name: 70, secret: 60 };

const isBare = (secret: string) => /^\p{Ll}+$/u.test(secret);
const isCalled = (list: { name: string }, name: string) =>
  list.name.toLowerCase() === name.trim().toLowerCase();

export function entriesOf({ secrets, clues }: Pick<ListFile, "secrets" | "clues">): ListEntry[] {
  return secrets.map((secret) =>
    clues.has(secret) ? { secret, clue: clues.get(secret) } : { secret },
  );
}

/** A name that is taken gets a number, so that no list is lost to another. */
function freeName(t: Translator, wanted: string, others: readonly { name: string }[]): string {
  const name = printable(wanted.trim().slice(0, LONGEST.name)).trim() || listsText(t).unnamed();
  for (let number = 1; ; number++) {
    const tried = number === 1 ? name : `${name} (${number})`;
    if (!others.some((list) => isCalled(list, tried))) return tried;
  }
}

/** Two devices may have given one name, or edited one list. The last kept goes by the plain one. */
function toldApart(t: Translator, records: readonly ListRecord[]): NamedList[] {
  const lists: NamedList[] = [];
  for (const record of records.toSorted((a, b) => (b.keptAt ?? "").localeCompare(a.keptAt ?? ""))) {
    const { name, entries } = record;
    const isNameTaken = lists.some((list) => isCalled(list, name));
    lists.push({
      id: lists.some(({ id }) => id === identityOf(record)) ? record.id : identityOf(record),
      name: isNameTaken ? freeName(t, name, [...records, ...lists]) : name,
      entries,
      words: wordsIdOf(entries),
      record,
    });
  }
  return lists;
}

/** In the order of their names, with "Week 2" before "Week 10". */
export async function namedLists(t: Translator, archive: Archive) {
  const { extras, problems } = await archive.extras("list");
  const byName = (a: NamedList, b: NamedList) =>
    a.name.localeCompare(b.name, "en", { numeric: true });
  return { lists: toldApart(t, extras).sort(byName), problems };
}

/** By its id, or by its name in any case. */
export function findList(lists: readonly NamedList[], name: string): NamedList | undefined {
  return lists.find(({ id }) => id === name) ?? lists.find((list) => isCalled(list, name));
}

const unsavedAs = (t: Translator, why: Coded | undefined) =>
  why && listsText(t).unsaved({ why: t.say(why) });

async function keepBare(
  t: Translator,
  archive: Archive,
  secrets: readonly string[],
  isWhole: boolean,
) {
  const { id, unsaved } = await archive.saveList(isWhole ? secrets : secrets.filter(isBare));
  const cut = isWhole ? undefined : listsText(t).tooLong({ most: MOST_ENTRIES });
  return { words: id, problem: unsavedAs(t, unsaved) ?? cut };
}

const fitting = (entries: readonly ListEntry[]) =>
  entries.filter(({ secret }) => secret.length <= LONGEST.secret);

/** The name is part of it, since two devices may keep the same words as two lists. */
const firstRevisionId = (id: string, name: string, words: string) =>
  `${words}-${listId([id, name]).replace("file-", "")}`;

/** A new list is known by its first words, unless another is, or began as this one does. */
function freeId(name: string, words: string, lists: readonly NamedList[]): string {
  for (let id = words; ; id = listId([id])) {
    const first = firstRevisionId(id, name, words);
    if (!lists.some((list) => list.id === id || list.record.replaces?.includes(first))) return id;
  }
}

/** Keeps a new list for all the games, or a change to one. Keeping one again changes nothing. */
export async function keepList(
  t: Translator,
  archive: Archive,
  draft: Draft,
  now: Date,
): Promise<KeptList> {
  if (draft.entries.length > MOST_ENTRIES) {
    return keepBare(
      t,
      archive,
      draft.entries.map(({ secret }) => secret),
      false,
    );
  }
  const entries = fitting(draft.entries);
  const words = wordsIdOf(entries);
  const { lists } = await namedLists(t, archive);
  const { replaces } = draft;
  const others = lists.filter((list) =>
    replaces ? list.id !== replaces.id : list.words !== words,
  );
  const name = draft.name === replaces?.name ? draft.name : freeName(t, draft.name, others);
  const earlier = replaces ?? lists.find((list) => isCalled(list, name));
  const id = earlier?.id ?? freeId(name, words, lists);
  archive.hold(entries);
  const isSame =
    JSON.stringify([name, entries]) === JSON.stringify([earlier?.name, earlier?.entries]);
  if (isSame) return { words, id, name };
  const first = firstRevisionId(id, name, words);
  const keptAt = now.toISOString();
  const next: ListRecord = { version: 2, id: first, kind: "list", name, entries, keptAt };
  const record = earlier ? withWordsInId(revised(earlier.record, next)) : next;
  const { unsaved } = await archive.keep([{ ...record, of: id }]);
  return { words, id, name, problem: unsavedAs(t, unsaved) };
}

/**
 * Stores a file for one game and those that follow it. Bare words need no name. Phrases and clues
 * are kept only in a named list, so they take this name unless they already have one.
 */
export async function readyToDeal(
  t: Translator,
  archive: Archive,
  file: Pick<ListFile, "secrets" | "clues">,
  name: string,
  now: Date,
): Promise<KeptList> {
  const isWhole = file.clues.size === 0 && file.secrets.every(isBare);
  if (isWhole || file.secrets.length > MOST_ENTRIES)
    return keepBare(t, archive, file.secrets, isWhole);
  const entries = entriesOf(file);
  const words = wordsIdOf(fitting(entries));
  return (await archive.loadList(words)) ? { words } : keepList(t, archive, { name, entries }, now);
}

/** Which entries of a list a game will never deal, if there are any to speak of. */
export function describeFit(
  t: Translator,
  secrets: readonly string[],
  rules: Rules,
): string | undefined {
  const { secretLength, guessesWords } = kindOf(rules);
  let [count, example] = [0, ""];
  for (const written of secrets) {
    const length = secretFor(written, rules)?.length;
    // Hangman's classic file has words of one letter, which have always been passed over.
    const fits =
      length && (!guessesWords || (length >= secretLength.min && length <= secretLength.max));
    if (!fits && count++ === 0) example = quoted(written);
  }
  const values = { count, example, game: nameOfGame(t, rules.game), ...secretLength };
  if (count === 0) return undefined;
  return guessesWords ? listsText(t).unfitForTiles(values) : listsText(t).unfitForHangman(values);
}
