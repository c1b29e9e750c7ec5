/** Reads an Excel workbook's sheets. This module and its libraries load only for one. */
import { DecodeUTF8, strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { type Coded, coded } from "../coded.ts";
import { WordsError } from "../error.ts";

const MOST_UNPACKED_BYTES = 30_000_000;
/** The library fills in every empty cell up to the last one that is used. */
const MOST_CELLS = 5_000_000;
/** Deflate unpacks a piece to at most about a thousand times its size. */
const PIECE = 4096;

class TooLarge extends Error {}

/** The sizes that an archive states may be false, so what comes out is counted as it comes. */
function unpacked(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {};
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    let text = "";
    const decoder = new DecodeUTF8((piece) => (text += piece));
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      decoder.push(chunk, isLast);
      if (isLast) parts[file.name] = strToU8(text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (size > MOST_UNPACKED_BYTES) throw new TooLarge();
  }
  return parts;
}

function countCells(xml: string): number {
  let [lastRow, rows, columns] = [0, 0, 0];
  for (const [tag, letters = "", number] of xml.matchAll(
    /<(?:\w+:)?(?:c|row)\s[^<>]*?\br\s*=\s*["']([A-Z]*)([^"'<>]*)[^<>]*>/g,
  )) {
    lastRow = Math.max(lastRow, Number(number));
    if (!letters || tag.endsWith("/>")) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(number)), Math.max(columns, column)];
  }
  return lastRow + rows * columns;
}

const textOf = (cell: unknown) =>
  (cell instanceof Date ? (cell.toJSON() ?? "") : String(cell ?? "")).trim();

/** The sheets of cells, in order. A tab that holds only a chart is none. */
export async function sheetsOf(bytes: Uint8Array, file: string | Coded) {
  try {
    const parts = unpacked(bytes);
    const cells = Object.values(parts).reduce((sum, part) => sum + countCells(strFromU8(part)), 0);
    if (!(cells <= MOST_CELLS)) throw new TooLarge();
    // Packed again, so that the library is given only what has been measured.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    // The library does not say which are hidden.
    const tabs = strFromU8(parts["xl/workbook.xml"] ?? new Uint8Array()).match(
      /<(?:\w+:)?sheet\s[^<]*/g,
    );
    return sheets.flatMap(({ sheet: name, data }, at) => {
      const isHidden = /\sstate\s*=\s*["'](?:hidden|veryHidden)/.test(tabs?.[at] ?? "");
      return data ? [{ name, isHidden, table: data.map((row) => row.map(textOf)) }] : [];
    });
  } catch (error) {
    if (!(error instanceof TooLarge))
      throw new WordsError("file-binary", coded("not-a-workbook", { file }));
    const megabytes = MOST_UNPACKED_BYTES / 1e6;
    throw new WordsError("file-too-large", coded("workbook-too-large", { file, megabytes }));
  }
}
