import { type Coded, coded, followedBy } from "../coded.ts";
import type { Doubt, Examples, Findings, LeftOut, ReadingChoices, SplitBy } from "./findings.ts";
import { type Name, readAny } from "./read.ts";
import { codeSkipped, noWords, skippedIn } from "./word-file.ts";

/** A player's list as it was meant. It is plain data, which can be sent from a worker. */
export interface ListFile {
  /** Each secret once, in the file's order and in lower case, but otherwise as it was written. */
  secrets: string[];
  /** By secret, each with its secret blanked out. */
  clues: Map<string, string>;
  /** How many entries there were, repeats included. */
  count: number;
  /** How many were no word or phrase. Titles, headers and comments are not counted. */
  skipped: number;
  /** The lines that gave no entry, up to 100,000 of them. */
  leftOut: LeftOut[];
  /** The other readings that the file leaves open, the weightiest first. */
  doubts: Doubt[];
  /** How it was read, and what was left out. */
  reading: Coded;
  /** How to get the other readings on a command line, if there are any. */
  otherwise: Coded | undefined;
  /** Whether it was a plain list of words with nothing left out, of which nothing need be said. */
  obvious: boolean;
  /** A table's columns, each by its heading or its first cell, and the one taken, from 1. */
  table: { columns: string[]; column: number } | undefined;
  /** The split that was taken, where the other would give other words. */
  split: SplitBy | undefined;
  /** The sheets of a workbook that have words, if several have, and the one taken. */
  sheets: { names: string[]; sheet: string } | undefined;
}

function inTurn(sentences: readonly Coded[]): Coded | undefined {
  const [first, ...rest] = sentences;
  return first && followedBy(first, inTurn(rest));
}

function omissionsIn(found: Findings): Coded[] {
  const { headings, others, parts, numbers, isClassic } = found;
  const listed = ({ first, count }: Examples) => {
    const quoted = first.map((text) => `"${text}"`);
    return { count, examples: [...quoted, ...(count > first.length ? ["..."] : [])].join(", ") };
  };
  const skipped = isClassic
    ? [codeSkipped({ ...skippedIn(found), header: undefined })]
    : [
        others.count && coded("left-out-others", listed(others)),
        numbers && coded("left-out-numbers", { count: numbers }),
      ];
  return [
    headings.count && coded("left-out-headings", listed(headings)),
    ...skipped,
    parts.count && coded("left-out-parts", listed(parts)),
  ].flatMap((sentence) => sentence || []);
}

/** A small file is read each other way too, so that nobody is asked what makes no difference. */
const MOST_BYTES_REREAD = 100_000;

async function realDoubts(found: Findings, bytes: Uint8Array, name: Name): Promise<Doubt[]> {
  if (bytes.length > MOST_BYTES_REREAD) return found.doubts;
  const entriesOf = ({ secrets, clues }: Findings) => JSON.stringify([...secrets.keys(), ...clues]);
  const differs = (other: Findings) => other.count > 0 && entriesOf(other) !== entriesOf(found);
  const areReal = await Promise.all(
    found.doubts.map(({ choices }) => readAny(bytes, name, choices).then(differs, () => false)),
  );
  return found.doubts.filter((_, at) => areReal[at]);
}

/** Reads a player's list, or throws a `WordsError` that calls the file by `name`. */
export async function parseListFile(
  bytes: Uint8Array,
  name: Name = coded("word-file"),
  choices: ReadingChoices = {},
): Promise<ListFile> {
  const found = await readAny(bytes, name, choices);
  const { secrets, count, clues, leftOut, said, table, split, sheets } = found;
  const doubts = await realDoubts(found, bytes, name);
  const ways = [...doubts.map(({ withFlags }) => withFlags), ...found.ways];
  if (found.isClassic && found.others.count > 0) ways.push(coded("way-joined"));
  const omissions = omissionsIn(found);
  if (count === 0) throw noWords(name, inTurn([...omissions, ...ways]));
  const isPlain = said.every(({ code }) => code === "read-list" || code === "read-words");
  return {
    secrets: [...secrets.keys()],
    clues,
    count,
    skipped: found.numbers + found.others.count,
    leftOut,
    doubts,
    reading: inTurn([...said, ...omissions]) ?? coded("read-list"),
    otherwise: inTurn(ways),
    obvious: isPlain && omissions.length === 0 && doubts.length === 0,
    table,
    split,
    sheets,
  };
}
