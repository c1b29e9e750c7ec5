/** Finds what kind of file a player's list is in, and hands it to the reader of that kind. */

import { type Coded, coded } from "../coded.ts";
import { decodeText } from "../decode-text.ts";
import { WordsError } from "../error.ts";
import { isNamed } from "./column-names.ts";
import { excerpt, Findings, type ReadingChoices } from "./findings.ts";
import { ankiSheet, hunspellSheet, jsonSheet, quizletSheet, rowsOf } from "./formats.ts";
import { readList } from "./plain-list.ts";
import { linesOf, type Sheet, sheetIn, sheetOf, upright } from "./rows.ts";
import { readTable } from "./table.ts";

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

function readRows(sheet: Sheet | undefined, lines: Sheet, file: Name, choices: ReadingChoices) {
  const found = new Findings(choices);
  for (const part of sheet?.besides ?? []) found.parts.add(part);
  if (sheet ? readTable(upright(sheet), lines, found) : readList(lines, found)) return found;
  throw new WordsError("no-words", coded("no-columns", { file }));
}

function readTyped(text: string, file: Name, choices: ReadingChoices): Findings {
  const mayPairLines = !choices.split && !choices.plain;
  const sheet =
    ankiSheet(text) ?? hunspellSheet(text) ?? quizletSheet(text) ?? sheetIn(text, mayPairLines);
  return readRows(sheet, linesOf(text), file, choices);
}

/** Reads any kind of list but a workbook. */
export function readText(bytes: Uint8Array, file: Name, choices: ReadingChoices): Findings {
  if (bytes.length > MAX_WORD_FILE_BYTES) throw tooLarge(file);
  const text = textOf(bytes, file);
  // JSON from a chat has a fence round it.
  const bare = text.length > LONGEST_JSON ? "" : text.replace(/^(?:```|\/\/).*/gm, "");
  const json = /^\s*[[{]/.test(bare) && jsonSheet(bare);
  if (json) return readRows(json, json, file, choices);
  if (/^\s*(?:\[\s*)?\{/.test(text)) {
    throw new WordsError("no-words", coded("json-broken", { file, megabytes: LONGEST_JSON / 1e6 }));
  }
  return readTyped(text, file, choices);
}

/** Takes the sheet that was asked for; else the first with a column headed as words; else the first. */
async function readWorkbook(bytes: Uint8Array, file: Name, choices: ReadingChoices) {
  const sheets = await (await import("./workbook.ts")).sheetsOf(bytes, file);
  function read(table: readonly string[][], choices: ReadingChoices): Findings {
    const rows = rowsOf(table);
    // One column may still hold "word: clue" in each cell.
    if (table.every((cells) => cells.filter(Boolean).length < 2))
      return readTyped(rows.map(({ text }) => text).join("\n"), file, choices);
    return readRows(sheetOf(rows), sheetOf(rows), file, choices);
  }
  const inQuotes = (some: readonly { name: string }[]) =>
    ({ items: some.slice(0, 12).map(({ name }) => `"${excerpt(name)}"`), joiner: "or" }) as const;
  const { sheet: asked } = choices;
  const named =
    asked && (sheets.find(({ name }) => isNamed(name, asked)) ?? sheets[Number(asked) - 1]);
  if (asked && !named) {
    const values = { sheet: excerpt(asked), sheets: inQuotes(sheets) };
    throw new WordsError("no-words", coded("no-such-sheet", values));
  }
  if (sheets.length < 2) return read(sheets[0]?.table ?? [], choices);
  const worded = sheets
    .map((sheet, at) => ({ ...sheet, at, found: read(sheet.isHidden ? [] : sheet.table, {}) }))
    .filter(({ found }) => found.tally.count > 0);
  const labelled = worded.filter(({ found }) => found.isLabelled);
  const taken = named || labelled[0] || worded[0];
  const found = read(taken?.table ?? [], choices);
  const others = worded.filter(({ name }) => name !== taken?.name);
  if (!taken) return found;
  found.said.unshift(coded("read-sheet", { name: excerpt(taken.name), count: sheets.length }));
  if (others.length === 0) return found;
  found.sheets = { names: worded.map(({ name }) => name), sheet: taken.name };
  found.ways.unshift(coded("way-sheet", { sheets: inQuotes(others) }));
  const [, rival] = labelled.length > 0 ? labelled : worded;
  if (rival && !asked) {
    const question = coded("doubt-sheet", { name: excerpt(rival.name) });
    const isNumberFree = !sheets.some(({ name }) => name === String(rival.at + 1));
    found.doubt(question, { sheet: isNumberFree ? String(rival.at + 1) : rival.name });
    // It comes first, since another sheet has doubts of its own.
    found.doubts.unshift(...found.doubts.splice(-1));
  }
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
