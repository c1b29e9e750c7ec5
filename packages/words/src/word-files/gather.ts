/** Finds what kind of file a player's list is in, and hands it to the reader of that kind. */
import { type Coded, coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { decodeText } from "./decode-text.ts";
import { ankiSheet, hunspellWords, withCardsOnLines } from "./exports.ts";
import { Gathering, type ReadingChoices } from "./gathering.ts";
import { jsonSheet } from "./json.ts";
import { typedSheet, withCommentsMarked, withLabelsApart, withoutLastAnd } from "./layouts.ts";
import { readLines } from "./lines.ts";
import { findSheet } from "./sheet.ts";
import { readSheet, readTable } from "./table.ts";

export const MAX_WORD_FILE_BYTES = 50_000_000;

export type Name = string | Coded;

/** Parsed JSON takes up to thirty times its size. */
const LONGEST_JSON = 10_000_000;
/** No list that was typed by hand is longer. */
const LONGEST_TYPED = 100_000;
const PROGRAM =
  /^[ \t]*(?:(?:export )?(?:const|let|var) \w+(?:: [^=\n]{1,40})? ?= ?\S|[\w.$<>[\] ]{1,60}(?:=|<- c) ?(?:new [\w<>[\]]+ ?|[\w.]+(?=\())?[[{(]\s*["'{[]|export default ?[[{]|(?:def|function) \w+\(|#include ?[<"]|<\?php|#!\/)/m;

function checkSize(bytes: Uint8Array, file: Name): void {
  if (bytes.length <= MAX_WORD_FILE_BYTES) return;
  const megabytes = MAX_WORD_FILE_BYTES / 1e6;
  throw new WordsError("file-too-large", coded("file-too-large", { file, megabytes }));
}

function textOf(bytes: Uint8Array, file: Name): string {
  const text = decodeText(bytes);
  const start = text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  // One stray zero byte makes any text look like UTF-16, which then has no letters of ours.
  const isGarbled = bytes.includes(0) && (bytes[0] ?? 0) < 0xfe && !/[a-z]{2}/i.test(start);
  if (isGarbled || text.includes("\0") || controls > Math.max(8, start.length / 20)) {
    throw new WordsError("file-binary", coded("file-binary", { file }));
  }
  if (/^(?:\{\\rtf|%PDF-|\s*<(?:!doctype|html|\?xml|table|ul|ol)\b)/i.test(start)) {
    throw new WordsError("file-binary", coded("file-is-document", { file }));
  }
  if (!/\S/.test(text)) throw new WordsError("file-empty", coded("file-empty", { file }));
  if (PROGRAM.test(start)) throw new WordsError("no-words", coded("file-is-program", { file }));
  // Drops the Ctrl-Z of DOS tools, Excel's "sep=;" line, and the fence round text from a chat.
  return (text.endsWith("\x1a") ? text.slice(0, -1) : text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/^"?sep=."?\n|[\ufeff\u200b\u00ad]|^```\w*$/gim, "");
}

/** Reads any kind of list but a workbook. */
export function gatherText(bytes: Uint8Array, file: Name, choices: ReadingChoices): Gathering {
  checkSize(bytes, file);
  const found = new Gathering(choices);
  const whole = textOf(bytes, file);
  const mayBeJson = /^\s*[[{]/.test(whole) && whole.length <= LONGEST_JSON;
  const known = mayBeJson ? jsonSheet(whole) : ankiSheet(whole);
  if (known) {
    for (const title of known.titles ?? []) found.leaveOut(title);
    readSheet(known, found);
    return found;
  }
  if (/^\s*(?:\[\s*)?\{/.test(whole)) {
    throw new WordsError("no-words", coded("json-broken", { file, megabytes: LONGEST_JSON / 1e6 }));
  }
  const isFree = !choices.split && !choices.plain && whole.length <= LONGEST_TYPED;
  const laidOut = hunspellWords(whole) ?? withLabelsApart(withCardsOnLines(whole));
  const text = isFree ? withoutLastAnd(withCommentsMarked(laidOut)) : laidOut;
  const sheet = isFree ? typedSheet(text) : findSheet(text);
  if (sheet && readTable(sheet, found)) return found;
  if (
    choices.column &&
    choices.column !== "1" &&
    !text.slice(0, 200).toLowerCase().includes(choices.column.toLowerCase())
  ) {
    throw new WordsError("no-words", coded("no-columns", { file }));
  }
  readLines(text, found);
  if (sheet && !found.split) {
    found.split = "words";
    found.ways.push(coded("way-one-column"));
  }
  return found;
}

/** Reads any kind of list. */
export async function gather(
  bytes: Uint8Array,
  file: Name,
  choices: ReadingChoices,
): Promise<Gathering> {
  checkSize(bytes, file);
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
  if (isZip) return (await import("./tabs.ts")).gatherWorkbook(bytes, file, choices);
  if (choices.sheet) throw new WordsError("no-words", coded("no-sheets", { file }));
  return gatherText(bytes, file, choices);
}
