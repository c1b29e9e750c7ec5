/** Finds what kind of file a player's list is in, and hands it to the reader of that kind. */

import { type Coded, coded } from "../coded.ts";
import { decodeText } from "../decode-text.ts";
import { WordsError } from "../error.ts";
import { exactRole, isNamed, roleOf } from "./column-names.ts";
import { excerpt, Findings, type ReadingChoices } from "./findings.ts";
import { ankiSheet, hunspellSheet, jsonSheet } from "./formats.ts";
import { linesOf, most, type Sheet, tableOf } from "./rows.ts";
import { sheetIn } from "./separators.ts";
import { readTable } from "./table.ts";
import { bodyOf } from "./titles.ts";

export const MAX_WORD_FILE_BYTES = 50_000_000;
/** Parsed JSON takes up to thirty times its size. */
const LONGEST_JSON = 10_000_000;
const PROGRAM =
  /^[ \t]*(?:(?:export )?(?:const|let|var) \w+(?:: [^=\n]{1,40})? ?= ?\S|[\w.$<>[\] ]{1,60}(?:=|<- c) ?(?:new [\w<>[\]]+ ?|[\w.]+(?=\())?[[{(]\s*["'{[]|export default ?[[{]|(?:def|function) \w+\(|#include ?[<"]|<\?php|#!\/)/m;

export type Name = string | Coded;

export const tooLarge = (file: Name) =>
  new WordsError(
    "file-too-large",
    coded("file-too-large", { file, megabytes: MAX_WORD_FILE_BYTES / 1e6 }),
  );

function textOf(bytes: Uint8Array, file: Name): string {
  const text = decodeText(bytes);
  const start = text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (text.includes("\0") || controls > Math.max(8, start.length / 20)) {
    throw new WordsError("file-binary", coded("file-binary", { file }));
  }
  if (/^(?:\{\\rtf|%PDF-|\s*<(?:!doctype|html|\?xml|table|ul|ol)\b)/i.test(start)) {
    throw new WordsError("file-binary", coded("file-is-document", { file }));
  }
  if (!/\S/.test(text)) throw new WordsError("file-empty", coded("file-empty", { file }));
  if (PROGRAM.test(start)) throw new WordsError("no-words", coded("file-is-program", { file }));
  // DOS tools end a file with Ctrl-Z.
  return (text.endsWith("\x1a") ? text.slice(0, -1) : text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[\ufeff\u200b\u00ad]/g, "")
    .replace(/[\u00a0\u202f]/g, " ");
}

function readSheet(sheet: Sheet, file: Name, choices: ReadingChoices): Findings {
  const found = new Findings(file, choices);
  readTable(bodyOf(sheet, found), found);
  return found;
}

/** Gives bare list numbers their full stop, and each of Quizlet's cards a line of its own. */
function tidied(text: string): string {
  const lines = text.trim().split("\n", 100).filter(Boolean);
  if (lines[1] && most(lines, (line) => /^ *\d{1,4} +\p{L}/u.test(line)))
    return text.replace(/^( *\d{1,4}) +(?=\p{L})/gmu, "$1. ");
  const cards = lines[1] ? [] : text.slice(0, 5000).trim().split(";").filter(Boolean);
  const areCards = cards[1] && most(cards, (card) => /\t| - |,\S+ \S/.test(card));
  return areCards ? text.replaceAll(";", "\n") : text;
}

function readTyped(text: string, file: Name, choices: ReadingChoices): Findings {
  const sheet = ankiSheet(text) ?? hunspellSheet(text) ?? sheetIn(tidied(text), choices);
  return readSheet(sheet, file, choices);
}

/** A dictionary of bare words, one to a line, leaves nothing to judge unless it begins with a title. */
function readBare(text: string, file: Name, choices: ReadingChoices): Findings | undefined {
  const { plain, column, split, skip } = choices;
  if (!plain || (column ?? split ?? skip) !== undefined || /[^a-z\n]/.test(text)) return undefined;
  if (roleOf(/[a-z]+/.exec(text)?.[0] ?? "")) return undefined;
  const found = new Findings(file, choices);
  linesOf(text).each((row) => found.addSecret(row.text));
  return found;
}

/** Reads any kind of list but a workbook. */
export function readText(bytes: Uint8Array, file: Name, choices: ReadingChoices): Findings {
  if (bytes.length > MAX_WORD_FILE_BYTES) throw tooLarge(file);
  const text = textOf(bytes, file);
  const words = readBare(text, file, choices);
  if (words) return words;
  // JSON from a chat has a fence round it.
  const bare = text.length > LONGEST_JSON ? "" : text.replace(/^(?:```|\/\/).*/gm, "");
  const json = /^\s*[[{]/.test(bare) && jsonSheet(bare);
  if (json) return readSheet(json, file, choices);
  if (/^\s*(?:\[\s*)?\{/.test(text)) {
    throw new WordsError("no-words", coded("json-broken", { file, megabytes: LONGEST_JSON / 1e6 }));
  }
  return readTyped(text, file, choices);
}

const namesWords = (cells: string[]) =>
  cells[1] && cells.some((cell) => /word|language/.test(exactRole(cell) ?? ""));
const inQuotes = (some: readonly { name: string }[]) =>
  ({ items: some.slice(0, 12).map(({ name }) => `"${excerpt(name)}"`), joiner: "or" }) as const;

/** Takes the sheet that was asked for; else the first with a column headed as words; else the first. */
async function readWorkbook(bytes: Uint8Array, file: Name, choices: ReadingChoices) {
  const sheets = await (await import("./workbook.ts")).sheetsOf(bytes, file);
  // One column may still hold "word: clue" in each cell.
  const read = (table: readonly string[][], choices: ReadingChoices) =>
    table.every((cells) => cells.filter(Boolean).length < 2)
      ? readTyped(
          table.map((cells) => cells.join("").replaceAll("\n", " ")).join("\n"),
          file,
          choices,
        )
      : readSheet(tableOf(table), file, choices);
  const { sheet: asked } = choices;
  const named = asked && (sheets.find(({ name }) => isNamed(name, asked)) ?? sheets[+asked - 1]);
  if (asked && !named) {
    const values = { sheet: excerpt(asked), sheets: inQuotes(sheets) };
    throw new WordsError("no-words", coded("no-such-sheet", values));
  }
  const worded = sheets.filter(({ isHidden, table }) => !isHidden && /\p{L}/u.test(table.join()));
  const headed = worded.filter(({ table }) => table.slice(0, 10).some(namesWords));
  const [likeliest, rival] = headed[0] ? headed : worded;
  const { name = "", table = [] } = named || likeliest || {};
  const found = read(table, choices);
  const others = worded.filter((sheet) => sheet.name !== name);
  if (sheets[1])
    found.said.unshift(coded("read-sheet", { name: excerpt(name), count: sheets.length }));
  if (!others[0]) return found;
  found.sheets = { names: worded.map(({ name }) => name), sheet: name };
  found.ways.unshift(coded("way-sheet", { sheets: inQuotes(others) }));
  if (!rival || asked) return found;
  const number = String(sheets.indexOf(rival) + 1);
  const sheet = sheets.some(({ name }) => name === number) ? rival.name : number;
  found.doubt(coded("doubt-sheet", { name: excerpt(rival.name) }), { sheet });
  // It comes first, since another sheet has doubts of its own.
  found.doubts.unshift(...found.doubts.splice(-1));
  return found;
}

/** Reads any kind of list. */
export async function readAny(
  bytes: Uint8Array,
  file: Name,
  choices: ReadingChoices,
): Promise<Findings> {
  if (bytes.length > MAX_WORD_FILE_BYTES) throw tooLarge(file);
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
  if (isZip) return readWorkbook(bytes, file, choices);
  if (choices.sheet) throw new WordsError("no-words", coded("no-sheets", { file }));
  return readText(bytes, file, choices);
}
