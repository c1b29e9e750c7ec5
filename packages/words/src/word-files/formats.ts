/** The files that programs write: JSON, Anki's and Quizlet's exports, and hunspell's dictionaries. */

import { roleOf } from "./column-names.ts";
import { countWords, secretIn } from "./entry.ts";
import type { Row } from "./findings.ts";
import { delimited, linesOf, most, type Sheet, sheetOf, withCells, withoutHtml } from "./rows.ts";

export function rowsOf(table: readonly (readonly string[])[]): Row[] {
  return table.map((cells, at) => ({
    line: at + 1,
    text: cells.filter(Boolean).join("\t").replaceAll("\n", " "),
    cells,
    apart: table[at - 1]?.some(Boolean) === false,
  }));
}

const MOST_FIELDS = 30;
const MOST_DEPTH = 6;
/** Fields that describe a list. */
const ABOUT = /^(?:tags|authors|categories|languages|columns|fields)$/i;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function textOf(value: unknown): string {
  const first = Array.isArray(value) ? value[0] : value;
  return isObject(first) ? "" : String(first ?? "").trim();
}

/** The entries, out of whatever holds them: a title and a list, several lists, or a dictionary. */
function itemsOf(value: unknown, besides: string[], depth = 0): unknown[] {
  if (!isObject(value) || depth > MOST_DEPTH) return [];
  const within = (held: unknown) => itemsOf(held, besides, depth + 1);
  const isList = ([name, held]: [string, unknown]) => isObject(held) && roleOf(name) === "word";
  if (Array.isArray(value))
    return value.flatMap((item) =>
      isObject(item) && Object.entries(item).some(isList) ? within(item) : [item],
    );
  const fields = Object.entries(value);
  const lists = fields.filter(([name, held]) => Array.isArray(held) && !ABOUT.test(name));
  if (lists.length > 1 && most(lists, ([, held]) => countWords(textOf(held)) > 2))
    return lists.map(([word, held]) => [word, [held].flat().map(textOf).join("; ")]);
  const named = fields.some(isList) ? fields.filter(isList) : lists;
  if (named.length > 0 && typeof Reflect.get(value, "word") !== "string") {
    const taken = new Set(named);
    for (const field of fields) if (!taken.has(field) || named.length > 1) besides.push(field[0]);
    return named.flatMap(([, held]) => within(held));
  }
  if ("word" in value && fields.every(([name]) => roleOf(name) || name === "id")) return [value];
  return fields.flatMap(([word, held]) => {
    if (!isObject(held)) return [[word, held]];
    return Object.keys(held).some((name) => roleOf(name)) && !Object.entries(held).some(isList)
      ? [{ word, ...held }]
      : within(held);
  });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Nothing unless the text is JSON, or has a JSON object on each line. */
export function jsonSheet(text: string): Sheet | undefined {
  const value = parsed(text) ?? parsed(`[${text.trim().replace(/\}\n+\{/g, "},{")}]`);
  if (value === undefined) return undefined;
  const besides: string[] = [];
  const items = itemsOf(value, besides);
  const isRecord = (item: unknown): item is object => isObject(item) && !Array.isArray(item);
  const names = [...new Set(items.filter(isRecord).flatMap(Object.keys))].slice(0, MOST_FIELDS);
  const table = items.map((item) =>
    isRecord(item)
      ? names.map((name) => textOf(Reflect.get(item, name)))
      : [item].flat().map(textOf),
  );
  const mayHaveHeader = Array.isArray(value) && Array.isArray(value[0]);
  return sheetOf(rowsOf(table), {
    header: mayHaveHeader ? undefined : names,
    partedBy: "mark",
    besides,
  });
}

const ANKI_SEPARATORS = new Map(
  Object.entries({ comma: ",", semicolon: ";", pipe: "|", colon: ":" }),
);
const CLOZE = /\{\{c\d+::([^:{}]*)(?::[^{}]*)?\}\}/g;

/** Anki starts with lines such as "#separator:tab" and "#deck column:2". */
export function ankiSheet(text: string): Sheet | undefined {
  const [top = ""] = /^(?:#[a-z ]{1,20}:.*\n){1,20}/.exec(text) ?? [];
  if (!/^#(?:separator|html):/m.test(top)) return undefined;
  const name = /^#separator:(.+)/m.exec(top)?.[1]?.toLowerCase() ?? "";
  const delimiter = ANKI_SEPARATORS.get(name) ?? (/^[,;|]$/.test(name) ? name : "\t");
  const own = Array.from(top.matchAll(/^#\w+ column:(\d+)/gm), ([, number]) => Number(number) - 1);
  const isHtml = !/^#html:false/m.test(top);
  const sheet = withCells(delimited(text, delimiter), (row) => {
    const cells = row.cells.map((cell, at) =>
      own.includes(at) ? "" : isHtml ? withoutHtml(cell) : cell,
    );
    // A cloze card hides its word in a sentence, which makes a good clue.
    const at = cells.findIndex(Boolean);
    const [[, word] = []] = cells[at]?.matchAll(CLOZE) ?? [];
    return word ? cells.toSpliced(at, 1, word, cells[at]?.replace(CLOZE, "$1") ?? "") : cells;
  });
  return { ...sheet, header: /^#columns:(.*)/m.exec(top)?.[1]?.split(delimiter) ?? [] };
}

/** Quizlet can put a semicolon between cards, and so all of them on one line. */
export function quizletSheet(text: string): Sheet | undefined {
  if (text.length > 1e6 || text.trim().includes("\n")) return undefined;
  const cards = text.trim().split(";").filter(Boolean);
  const table = cards.map((card) => /^(.+?)(?:\t| - |,(?! ))(.+)/.exec(card)?.slice(1) ?? []);
  const areCards = table.every(([word]) => word) && most(table, ([word = ""]) => secretIn(word));
  if (cards.length < 2 || !areCards) return undefined;
  const rows = rowsOf(table).map((row) => ({ ...row, line: 1 }));
  return sheetOf(rows, { partedBy: "delimiter" });
}

/** A dictionary's words without their affix flags. Its first line counts them. */
export function hunspellSheet(text: string): Sheet | undefined {
  const start = text.slice(0, 5000);
  const isCounted = /^\d+ *\n/.test(start) && /^[^\s/]+\/\S+/m.test(start);
  if (!isCounted && !most(start.trim().split("\n"), (line) => /^\p{Ll}+\/[A-Z]+$/u.test(line)))
    return undefined;
  const sheet = withCells(linesOf(text), (row) => [row.text.replace(/[/\t].*| \w\w:.*/, "")]);
  return { ...sheet, header: [] };
}
