/** Chooses among a workbook's sheets. */
import { type Coded, coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { excerpt, Gathering, type ReadingChoices } from "./gathering.ts";
import { isNamed } from "./header.ts";
import { readLines } from "./lines.ts";
import { findSheet, type SheetRow, sheetOf } from "./sheet.ts";
import { readSheet, readTable } from "./table.ts";
import { MOST_UNPACKED_BYTES, sheetsOf } from "./workbook.ts";

/** Sheets whose names say that they hold something else. */
const ASIDE =
  /instruction|read ?me|about|notes?$|cover|info|register|pupils|students|marks|scores/i;

function readRows(rows: readonly SheetRow[], choices: ReadingChoices): Gathering {
  const found = new Gathering(choices);
  if (rows.some((row) => row.filter(Boolean).length > 1)) {
    readSheet(sheetOf(rows), found);
    return found;
  }
  // One column may still hold "word: clue" in each cell.
  const text = rows.map((row) => row.join("").replaceAll("\n", " ")).join("\n");
  const sheet = findSheet(text);
  if (!sheet || !readTable(sheet, found)) readLines(text, found);
  return found;
}

/** Takes the sheet that was asked for; else the first with a column headed as words; else the first. */
export async function gatherWorkbook(
  bytes: Uint8Array,
  file: string | Coded,
  choices: ReadingChoices,
): Promise<Gathering> {
  const sheets = await sheetsOf(bytes);
  if (sheets === "unreadable") {
    throw new WordsError("file-binary", coded("not-a-workbook", { file }));
  }
  if (sheets === "too-large") {
    const megabytes = MOST_UNPACKED_BYTES / 1e6;
    throw new WordsError("file-too-large", coded("workbook-too-large", { file, megabytes }));
  }
  const { sheet: asked } = choices;
  const named =
    asked && (sheets.find(({ name }) => isNamed(name, asked)) ?? sheets[Number(asked) - 1]);
  if (asked && !named) {
    const items = sheets.slice(0, 12).map(({ name }) => `"${excerpt(name)}"`);
    const values = { sheet: excerpt(asked), sheets: { items, joiner: "or" } } as const;
    throw new WordsError("no-words", coded("no-such-sheet", values));
  }
  if (sheets.length < 2) return readRows(sheets[0]?.rows ?? [], choices);
  const worded = sheets
    .map((sheet) => ({ ...sheet, found: readRows(sheet.rows, {}) }))
    .filter(({ found }) => found.tally.count > 0);
  const taken =
    named ||
    worded.find(({ found }) => found.table?.labelled) ||
    worded.find(({ name, found }) => !ASIDE.test(name) && found.tally.count > 2) ||
    worded[0];
  const found = readRows(taken?.rows ?? [], choices);
  if (!taken || (worded.length < 2 && taken.name === sheets[0]?.name)) return found;
  const count = worded.length < 2 ? sheets.length : worded.length;
  found.said.unshift(coded("read-sheet", { name: excerpt(taken.name), count }));
  if (worded.length < 2) return found;
  const names = worded.map(({ name }) => name);
  const others = names.filter((name) => name !== taken.name).slice(0, 12);
  const items = others.map((name) => `"${excerpt(name)}"`);
  found.sheets = { names, sheet: taken.name };
  found.ways.unshift(coded("way-sheet", { sheets: { items, joiner: "or" } }));
  return found;
}
