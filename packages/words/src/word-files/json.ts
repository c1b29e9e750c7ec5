/** Lays JSON out as a sheet. */
import { labelOf } from "./labels.ts";
import { sheetOf, type Worksheet } from "./sheet.ts";
import { countWords, shareOf } from "./tokens.ts";

const MOST_FIELDS = 30;
const MOST_DEPTH = 6;

const ABOUT = /^(?:tags|authors|categories|languages|columns|fields)$/i;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function textOf(value: unknown): string {
  const first = Array.isArray(value) ? value[0] : value;
  return isObject(first) ? "" : String(first ?? "").trim();
}

/** The entries, out of whatever holds them: a title and a list, several lists, or a dictionary. */
function itemsOf(value: unknown, titles: string[], depth = 0): unknown[] {
  if (!isObject(value) || depth > MOST_DEPTH) return [];
  const fields = Object.entries(value);
  const isList = ([name, held]: [string, unknown]) => isObject(held) && labelOf(name) === "word";
  if (Array.isArray(value)) {
    const holdsList = (item: unknown) => isObject(item) && Object.entries(item).some(isList);
    return value.flatMap((item) => (holdsList(item) ? itemsOf(item, titles, depth + 1) : [item]));
  }
  if (fields.some(isList))
    return fields.filter(isList).flatMap(([, held]) => itemsOf(held, titles, depth + 1));
  const isEntry = fields.length < 10 && fields.some(([name]) => name === "word");
  if (isEntry) return [value];
  const lists = fields.filter(([name, held]) => Array.isArray(held) && !ABOUT.test(name));
  const areMeanings =
    lists.length > 1 && shareOf(lists, ([, held]) => countWords(textOf(held)) > 2) > 0.7;
  if (areMeanings) return lists.map(([word, held]) => [word, textOf(held)]);
  if (lists.length > 1) for (const [name] of lists) titles.push(name);
  if (lists.length > 0) return lists.flatMap(([, held]) => itemsOf(held, titles, depth + 1));
  return fields.flatMap(([word, held]) => {
    if (!isObject(held)) return [[word, held]];
    const isAbout = Object.keys(held).some((name) => labelOf(name)?.endsWith("clue"));
    return isAbout ? [{ word, ...held }] : itemsOf(held, titles, depth + 1);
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
export function jsonSheet(text: string): Worksheet | undefined {
  const value = parsed(text) ?? parsed(`[${text.trim().replace(/\}\n+\{/g, "},{")}]`);
  if (value === undefined) return undefined;
  const titles: string[] = [];
  const items = itemsOf(value, titles);
  const isRecord = (item: unknown): item is object => isObject(item) && !Array.isArray(item);
  const names = [...new Set(items.filter(isRecord).flatMap(Object.keys))].slice(0, MOST_FIELDS);
  const rows = items.map((item) =>
    isRecord(item)
      ? names.map((name) => textOf(Reflect.get(item, name)))
      : [item].flat().map(textOf),
  );
  if (names.length > 0) return { ...sheetOf([names, ...rows], true), titles };
  const mayHaveHeader = Array.isArray(value) && Array.isArray(value[0]);
  return { ...sheetOf(rows, mayHaveHeader ? undefined : false), titles };
}
