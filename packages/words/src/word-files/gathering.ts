import { type Coded, coded, maskControls } from "../coded.ts";
import { clueFor } from "./clue.ts";
import { countLetters, MOST_LETTERS, secretIn } from "./secret.ts";
import { isNumber, tokensOf } from "./tokens.ts";
import { WordTally } from "./word-tally.ts";

export type SplitBy = "lines" | "words";

/** What settles a file that can be read two ways. */
export interface ReadingChoices {
  /** The column of the words: its heading, or its number from 1. */
  column?: string | undefined;
  split?: SplitBy | undefined;
  /** A workbook's sheet: its name, or its number from 1. */
  sheet?: string | undefined;
  /** For those who can use only words of a to z: all else is skipped, and phrases are not sought. */
  plain?: boolean | undefined;
}

const EXAMPLES = 3;

export function excerpt(text: string): string {
  const line = text.slice(0, 200).trim().replace(/\s+/g, " ");
  return maskControls(line.length > 30 ? `${line.slice(0, 30)}...` : line);
}

/** All that has been found in a file so far, and what there is to say of it. */
export class Gathering {
  readonly choices: ReadingChoices;
  readonly tally = new WordTally();
  readonly clues = new Map<string, string>();
  readonly reasons = { numbers: 0, notLetters: 0 };
  readonly examples: string[] = [];
  /** The first few titles and headers, and how many there were. */
  readonly headings = { first: [] as string[], count: 0 };
  /** How it was read. */
  readonly said: Coded[] = [];
  /** How to get the other readings on a command line. */
  readonly ways: Coded[] = [];
  /** A table's columns, each by its heading or its first cell, and the one taken, from 1. */
  table?: { columns: string[]; column: number; labelled: boolean };
  /** Set where the other split would give other words. */
  split?: SplitBy;
  /** The sheets of a workbook that have words, and the one taken. */
  sheets?: { names: string[]; sheet: string };
  /** Set for Hangman's classic file, a run of words on one line, which has only ever given letters. */
  isClassic = false;
  /** Numbers and dates in the columns that were not read. */
  numbersBeside = 0;

  constructor(choices: ReadingChoices) {
    this.choices = choices;
  }

  /** Takes a cell or a line as one secret. */
  add(cell: string, clue = ""): void {
    const { secret, aside = "" } = secretIn(cell) ?? {};
    if (!secret || !this.#takes(secret)) {
      this.#skip(cell);
      return;
    }
    this.tally.add(secret);
    // An aside of one word is a part of speech, or the like.
    const written = clue.trim() || (aside.includes(" ") ? aside : "");
    const shown = written && !this.clues.has(secret) && clueFor(secret, written);
    if (shown) this.clues.set(secret, shown);
  }

  addWords(text: string): void {
    if (/^[a-z]+$/.test(text)) this.tally.add(text);
    else for (const tokens of tokensOf(text)) for (const token of tokens) this.#addToken(token);
  }

  leaveOut(heading: string): void {
    if (this.headings.count++ < EXAMPLES) this.headings.first.push(excerpt(heading));
  }

  /** Says which split was taken, where that made a difference. */
  saySplit(split: SplitBy, example = ""): void {
    this.split = split;
    const isLines = split === "lines";
    this.said.push(isLines ? coded("read-phrases", { example }) : coded("read-words"));
    this.ways.push(coded(isLines ? "way-words" : "way-lines"));
  }

  #addToken(token: string): void {
    if (/^[a-z]+$/.test(token)) this.tally.add(token);
    else this.add(token);
  }

  #takes(secret: string): boolean {
    if (/^[a-z]+$/.test(secret)) return true;
    if (this.isClassic && /['-]/.test(secret)) return false;
    return !this.choices.plain && countLetters(secret) <= MOST_LETTERS;
  }

  #skip(cell: string): void {
    if (!/[^\s"'[\]_]/.test(cell)) return;
    if (isNumber(cell.trim())) this.reasons.numbers++;
    else if (this.reasons.notLetters++ < EXAMPLES) this.examples.push(excerpt(cell));
  }
}
