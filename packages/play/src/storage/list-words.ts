/**
 * A list has a lasting id, but games, seeds and addresses name its words: a hash of its entries,
 * which means the same whatever becomes of the list.
 */
import { listId } from "@wordie/core";
import { ancestorsOf, type Extra, type ExtraOf } from "@wordie/core/records";

export type ListRecord = ExtraOf<"list">;
export type ListEntry = ListRecord["entries"][number];

/** Bare words are their own lines, so a seed deals the same from them with or without a name. */
export const linesOf = (entries: readonly ListEntry[]) =>
  entries.map(({ secret, clue }) => (clue ? `${secret}\t${clue}` : secret));

/** What the `words` option takes. */
export const wordsIdOf = (entries: readonly ListEntry[]) => listId(linesOf(entries));

export function readLines(lines: readonly string[]) {
  // Most lists are bare words, and some have millions.
  const rows = lines.filter((line) => line.includes("\t")).map((line) => line.split("\t"));
  return {
    secrets: rows.length > 0 ? lines.map((line) => line.split("\t")[0] as string) : lines,
    clues: new Map(rows as [string, string][]),
  };
}

/** Begins a revision's id with that of its words, so that later ones tell what they corrected. */
export function withWordsInId(record: ListRecord): ListRecord {
  return { ...record, id: record.id.replace(/^list/, wordsIdOf(record.entries)) };
}

/** The ids of the words that the lists among these records had before their edits. */
export function earlierWordsOf(records: readonly Extra[]): string[] {
  return records.flatMap(ancestorsOf).flatMap((id) => id.match(/^file-[0-9a-z]+/) ?? []);
}

/** These words, or what they have become if no list has them any more. */
export function correctedWords(lists: readonly ListRecord[], words: string): string {
  const edited = lists.find((list) => earlierWordsOf([list]).includes(words));
  if (!edited || lists.some(({ entries }) => wordsIdOf(entries) === words)) return words;
  return wordsIdOf(edited.entries);
}
