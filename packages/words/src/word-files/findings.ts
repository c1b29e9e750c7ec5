/** What has been found in a file: its entries, the lines that gave none, and the doubts. */

import { clueFor } from "../clue.ts";
import { type Coded, coded, maskControls } from "../coded.ts";
import { WordsError } from "../error.ts";
import { isNumber, maskDates, parseEntry, SLASH, secretIn } from "./entry.ts";
import { filled, type Row } from "./rows.ts";

export type SplitBy = "cells" | "lines" | "words";

/** What settles a file that can be read two ways. */
export interface ReadingChoices {
  /** The column of the words: its heading, or its number from 1. */
  column?: string | undefined;
  split?: SplitBy | undefined;
  /** A workbook's sheet: its name, or its number from 1. */
  sheet?: string | undefined;
  /** The lines that are titles or notes, as `1,12`, or `0` for none. */
  skip?: string | undefined;
  /** For those who can use only words of a to z: all else is skipped, and phrases are not sought. */
  plain?: boolean | undefined;
}

/** Another way to read a file. */
export interface Doubt {
  /** What was done, and what may have been meant. */
  question: Coded;
  /** The same, with the flags for a command line. */
  withFlags: Coded;
  /** What to read the file with for that reading, the choices so far included. */
  choices: ReadingChoices;
}

/** A line that gave no entry. */
export interface LeftOut {
  /** From 1. A sheet's is its row, and in JSON it counts the items. */
  line: number;
  text: string;
  why: Coded;
  /** What it gives if it is put back. */
  entry?: { secret: string; clue?: string } | undefined;
}

type Why = "title" | "header" | "heading" | "no-letters" | "no-entry" | "repeat";

const EXAMPLES = 3;
/** A file of 50 MB can have millions. */
const MOST_LEFT_OUT = 100_000;
/** Ends where no word or date can go on. All the words of a huge line would take a gigabyte. */
const PIECE = /.{1,30000}.*?(?:[,;\t](?! )|(?<=\p{L}) (?=\p{L})|$)/gsu;
const WORD = /[^\s,;|[\]"“”„«»]+/g;

export function excerpt(text: string): string {
  const line = text.slice(0, 200).trim().replace(/\s+/g, " ");
  return maskControls(line.length > 30 ? `${line.slice(0, 30)}...` : line);
}

/** How many there were of something, and the first few. */
export class Examples {
  count = 0;
  readonly first: string[] = [];

  add(text: string): void {
    if (this.count++ < EXAMPLES) this.first.push(excerpt(text));
  }
}

export class Findings {
  readonly file: string | Coded;
  readonly choices: ReadingChoices;
  /** Each to its first copy, which millions of repeats can then share. */
  readonly secrets = new Map<string, string>();
  /** Every secret in order, repeats included. Only a plain reading keeps them. */
  readonly words: string[] = [];
  count = 0;
  readonly clues = new Map<string, string>();
  readonly leftOut: LeftOut[] = [];
  readonly doubts: Doubt[] = [];
  readonly headings = new Examples();
  /** Cells that are no word, phrase or number. */
  readonly others = new Examples();
  /** Endings, remarks and labels beside the entries. */
  readonly parts = new Examples();
  numbers = 0;
  /** How it was read. */
  readonly said: Coded[] = [];
  /** How to get readings that are not in doubt. */
  readonly ways: Coded[] = [];
  table?: { columns: string[]; column: number };
  split?: SplitBy;
  sheets?: { names: string[]; sheet: string };
  /** Set for Hangman's classic file, a run of words on one line, which has only ever given letters. */
  isClassic = false;

  constructor(file: string | Coded, choices: ReadingChoices) {
    if (choices.skip !== undefined && !/^\d+(?:, ?\d+)*$/.test(choices.skip))
      throw new WordsError("no-words", coded("bad-skip", { text: excerpt(choices.skip) }));
    [this.file, this.choices] = [file, choices];
  }

  /** Every row passes through here or `leaveOut`, so none is lost unsaid. */
  take(row: Row, addEntries: (row: Row) => void): void {
    const [count, distinct] = [this.count, this.secrets.size];
    addEntries(row);
    if (this.secrets.size === distinct)
      this.leaveOut(row, this.count > count ? "repeat" : "no-entry");
  }

  leaveOut(row: Row, why: Why): void {
    const isHeading = why === "title" || why === "header" || why === "heading";
    if (isHeading) this.headings.add(row.text.replace(/^#+ /, ""));
    if (this.leftOut.length >= MOST_LEFT_OUT) return;
    const [word = "", clue] = isHeading ? filled(row).filter((cell) => !isNumber(cell)) : [];
    const entry = parseEntry(word.slice(0, 200).replace(/^[#/; ]+|:$/g, ""), clue);
    for (const { line, text } of [row, ...(row.rest ?? [])])
      this.leftOut.push({ line, text: text.slice(0, 1000), why: coded(`why-${why}`), entry });
  }

  addSecret(secret: string): void {
    this.count++;
    const first = this.secrets.get(secret);
    if (!first) this.secrets.set(secret, secret);
    if (this.choices.plain) this.words.push(first ?? secret);
  }

  /** Takes a cell as one secret. */
  add(cell: string, clue = ""): void {
    const { secret = "", aside, tail } = secretIn(cell) ?? {};
    const isRefused = this.choices.plain ? /[^a-z]/ : this.isClassic ? /['-]/ : undefined;
    if (!secret || isRefused?.test(secret)) {
      if (isNumber(cell.trim())) this.numbers++;
      else if (/[^\s"'[\]_]/.test(cell)) this.others.add(cell);
      return;
    }
    this.addSecret(secret);
    if (tail && (clue || !aside)) this.parts.add(tail);
    const written = clue || aside;
    const shown = written && clueFor(secret, written);
    if (!shown) return;
    if (!this.clues.has(secret)) this.clues.set(secret, shown);
    else if (this.clues.get(secret) !== shown) this.parts.add(written);
  }

  /** Takes each word of a text as a secret. */
  addWords(text: string): void {
    for (const [piece] of text.matchAll(PIECE)) {
      for (const word of maskDates(piece).match(WORD) ?? []) {
        if (/^[a-zA-Z]+$/.test(word)) this.addSecret(word.toLowerCase());
        else if (/^\d+$/.test(word)) this.numbers++;
        else if (this.choices.split) for (const part of word.split(SLASH)) this.add(part);
        else this.add(word);
      }
    }
  }

  /** Notes another reading, unless a choice that it needs has been made already. */
  doubt(question: Coded, other: Omit<ReadingChoices, "plain">): void {
    const changes = Object.entries(other) as [keyof typeof other, string][];
    if (changes.some(([name]) => name !== "skip" && this.choices[name] !== undefined)) return;
    const typed = (value: string) => (/^[\p{L}\d,]+$/u.test(value) ? value : `"${value}"`);
    const flags = changes.map(([name, value]) => `--${name} ${typed(value)}`).join(" ");
    const withFlags = coded("doubt-flags", { question, flags });
    this.doubts.push({ question, withFlags, choices: { ...this.choices, ...other } });
  }
}
