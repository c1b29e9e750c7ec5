// Positions with known optimal totals, from a folder of other people's lists and results.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Case {
  kind: "light" | "heavy" | "proof";
  answersFile: string;
  guessesFile: string;
  /** Such as `crane:BYBBG`. */
  rows: string[];
  turns: number;
  hard: boolean;
  /** The next guess, if it is given. */
  first?: string;
  /** The optimum, where it is known. */
  total?: number;
}

const GUESSES_FOR: Record<string, string> = {
  "answers-2315.txt": "guesses-12972.txt",
  "answers-3158.txt": "guesses-14855.txt",
};

/** The optima that Alex Selby published, in six turns. */
const PUBLISHED = [
  { list: "answers-2315.txt", first: "salet", hard: false, total: 7920 },
  { list: "answers-2315.txt", first: "reast", hard: false, total: 7923 },
  { list: "answers-2315.txt", first: "crate", hard: false, total: 7926 },
  { list: "answers-2315.txt", first: "slate", hard: false, total: 7928 },
  { list: "answers-2315.txt", first: "salet", hard: true, total: 8122 },
  { list: "answers-3158.txt", first: "tarse", hard: false, total: 11219 },
];

export function readWords(file: string): string[] {
  return readFileSync(file, "utf8").trim().toLowerCase().split(/\s+/);
}

export function nameOf({ rows, first, turns, hard }: Case): string {
  return [...rows, first, `${turns} turns`, hard && "hard"].filter(Boolean).join(" ");
}

export function readCases(data: string): Case[] {
  const filesOf = (list: string) => {
    const guesses = GUESSES_FOR[list];
    if (!guesses) throw new Error(`positions.tsv names an unknown list, ${list}.`);
    return { answersFile: join(data, list), guessesFile: join(data, guesses) };
  };
  const [, ...lines] = readFileSync(join(data, "positions.tsv"), "utf8").trim().split(/\r?\n/);
  const positions = lines.map((line): Case => {
    const [list = "", turns, hard, rows = "", , total, heavy] = line.split("\t");
    return {
      kind: heavy === "1" ? "heavy" : "light",
      ...filesOf(list),
      rows: rows.split(" "),
      turns: Number(turns),
      hard: hard === "1",
      total: Number(total),
    };
  });
  const proofs = PUBLISHED.map(
    ({ list, ...rest }): Case => ({ kind: "proof", ...filesOf(list), rows: [], turns: 6, ...rest }),
  );
  return [...positions, ...proofs];
}

export function originalLists(data: string): Pick<Case, "answersFile" | "guessesFile"> {
  return {
    answersFile: join(data, "answers-2315.txt"),
    guessesFile: join(data, "guesses-12972.txt"),
  };
}

export function widerLists(data: string): Pick<Case, "answersFile" | "guessesFile"> {
  return {
    answersFile: join(data, "answers-3158.txt"),
    guessesFile: join(data, "guesses-14855.txt"),
  };
}

export interface Published {
  guess: string;
  total: number;
}

/** A table of the best openers on the original lists, best first. */
export function readRanking(file: string): Published[] {
  const [, ...lines] = readFileSync(file, "utf8").trim().split(/\r?\n/);
  return lines.map((line) => {
    const [guess = "", total] = line.split("\t");
    return { guess, total: Number(total) };
  });
}
