/** The files that programs write: JSON, Anki's exports and hunspell's dictionaries. */
import { decodeHTML } from "entities/decode";
import { roleOf } from "./column-names.ts";
import { countWords } from "./entry.ts";
import { delimited, linesOf, most, type Sheet, tableOf, withCells } from "./rows.ts";

type Field = [name: string, held: unknown];

const MOST = { fields: 30, depth: 6 };
const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isRecord = (value: unknown): value is object => isObject(value) && !Array.isArray(value);
const isWordList = ([name, held]: Field) => isObject(held) && roleOf(name) === "word";
/** An array of sentences holds the meanings of its name. */
const isList = ([name, held]: Field) =>
  Array.isArray(held) && name !== "tags" && countWords(textOf(held)) < 3;

function textOf(value: unknown): string {
  const first = Array.isArray(value) ? value[0] : value;
  return isObject(first) ? "" : String(first ?? "").trim();
}

/** The entries, out of whatever holds them. The fields beside a list become comments. */
function itemsOf(value: unknown, depth = 0): unknown[] {
  if (!isObject(value) || depth > MOST.depth) return [value];
  const within = (held: unknown) => itemsOf(held, depth + 1);
  const hasWords = (item: unknown) => isRecord(item) && Object.entries(item).some(isWordList);
  if (Array.isArray(value))
    return value.flatMap((item) => (hasWords(item) ? within(item) : [item]));
  const fields = Object.entries(value);
  const lists = new Set(fields.filter(hasWords(value) ? isWordList : isList));
  const comments = fields.length > 1 ? fields.map(([name]) => `# ${name}`) : [];
  if (lists.size > 0) return [...[...lists].flatMap(([, held]) => within(held)), ...comments];
  if ("word" in value && fields.every(([name]) => roleOf(name) || name === "id")) return [value];
  return fields.flatMap(([word, held]) => {
    if (!isRecord(held)) return [[word, held]];
    return Object.keys(held).some(roleOf) && !hasWords(held) ? { word, ...held } : within(held);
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
  const items = itemsOf(value);
  const names = [...new Set(items.filter(isRecord).flatMap(Object.keys))].slice(0, MOST.fields);
  const table = items.map((item) =>
    (isRecord(item) ? names.map((name) => Reflect.get(item, name)) : [item].flat()).map(textOf),
  );
  const mayHaveHeader = Array.isArray(value) && Array.isArray(value[0]);
  return { ...tableOf(table), header: mayHaveHeader ? undefined : names, isTyped: true };
}

export const TAG = /<\/?[a-z][^<>]*>/gi;

export function withoutHtml(cell: string): string {
  const spaced = cell.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, " ");
  return decodeHTML(spaced.replace(TAG, "").replace(/\[sound:[^[\]]*\]/g, "")).trim();
}

const SEPARATORS = new Map(Object.entries({ comma: ",", semicolon: ";", pipe: "|", colon: ":" }));
const CLOZE = /\{\{c\d+::([^:{}]*)(?::[^{}]*)?\}\}/g;

/** Anki starts with lines such as "#separator:tab" and "#deck column:2". */
export function ankiSheet(text: string): Sheet | undefined {
  const [top = ""] = /^(?:#[a-z ]{1,20}:.*\n){1,20}/.exec(text) ?? [];
  if (!/^#(?:separator|html):/m.test(top)) return undefined;
  const name = /^#separator:(.+)/m.exec(top)?.[1]?.toLowerCase() ?? "";
  const delimiter = SEPARATORS.get(name) ?? (/^[,;|]$/.test(name) ? name : "\t");
  const own = Array.from(top.matchAll(/^#\w+ column:(\d+)/gm), ([, number]) => Number(number) - 1);
  const shown = /^#html:false/m.test(top) ? String : withoutHtml;
  const sheet = withCells(delimited(text, delimiter), (row) => {
    const cells = row.cells.map((cell, at) => (own.includes(at) ? "" : shown(cell)));
    // A cloze card hides its word in a sentence, which makes a good clue.
    const at = cells.findIndex(Boolean);
    const [[, word] = []] = cells[at]?.matchAll(CLOZE) ?? [];
    return word ? cells.toSpliced(at, 1, word, cells[at]?.replace(CLOZE, "$1") ?? "") : cells;
  });
  return { ...sheet, header: /^#columns:(.*)/m.exec(top)?.[1]?.split(delimiter) ?? [] };
}

/** A dictionary's words without their affix flags. Its first line counts them. */
export function hunspellSheet(text: string): Sheet | undefined {
  const start = text.slice(0, 5000);
  const isCounted = /^\d+ *\n/.test(start) && /^[^\s/]+\/\S+/m.test(start);
  const hasFlags = most(start.trim().split("\n"), (line) => /^\p{Ll}+\/[A-Z]+$/u.test(line));
  const sheet = withCells(linesOf(text), (row) => [row.text.replace(/[/\t].*| \w\w:.*/, "")]);
  return isCounted || hasFlags ? { ...sheet, header: [] } : undefined;
}
