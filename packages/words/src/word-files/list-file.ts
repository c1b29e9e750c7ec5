import { type Coded, coded, followedBy } from "../coded.ts";
import { WordsError } from "../error.ts";
import { gather, type Name } from "./gather.ts";
import type { Gathering, ReadingChoices, SplitBy } from "./gathering.ts";
import { codeSkipped } from "./skipped.ts";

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

function leftOut({ headings, reasons, examples, isClassic }: Gathering): Coded[] {
  const skipped = reasons.numbers + reasons.notLetters;
  if (isClassic && skipped > 0) {
    const report = codeSkipped({ skipped, reasons, examples, header: undefined }) as Coded;
    return [report];
  }
  const listed = (first: string[], count: number) =>
    [...first.map((text) => `"${text}"`), ...(count > first.length ? ["..."] : [])].join(", ");
  const { numbers, notLetters } = reasons;
  return [
    headings.count &&
      coded("left-out-headings", {
        count: headings.count,
        examples: listed(headings.first, headings.count),
      }),
    notLetters &&
      coded("left-out-others", { count: notLetters, examples: listed(examples, notLetters) }),
    numbers && coded("left-out-numbers", { count: numbers }),
  ].flatMap((sentence) => sentence || []);
}

/** Reads a player's list, or throws a `WordsError` that calls the file by `name`. */
export async function parseListFile(
  bytes: Uint8Array,
  name: Name = coded("word-file"),
  choices: ReadingChoices = {},
): Promise<ListFile> {
  const found = await gather(bytes, name, choices);
  const { tally, clues, reasons, said, ways, table, split, sheets } = found;
  if (found.isClassic && reasons.notLetters > 0) ways.push(coded("way-joined"));
  const omissions = leftOut(found);
  if (tally.count === 0) {
    throw new WordsError(
      "no-words",
      followedBy(coded("no-words", { file: name }), inTurn([...omissions, ...ways])),
    );
  }
  // So many words on a line can be no phrase.
  const isPlain = said.every(
    ({ code }) => code === "read-list" || (code === "read-words" && tally.count > 15),
  );
  return {
    secrets: tally.distinct,
    clues,
    count: tally.count,
    skipped: reasons.numbers + reasons.notLetters,
    reading: inTurn([...said, ...omissions]) ?? coded("read-list"),
    otherwise: inTurn(ways),
    obvious:
      isPlain && omissions.length === 0 && !ways.some(({ code }) => code === "way-one-column"),
    table,
    split,
    sheets,
  };
}
