/** The files that other programs write: Anki's and Quizlet's exports, and hunspell's dictionaries. */
import { decodeHTML } from "entities/decode";
import { delimited, type SheetRow, type Worksheet } from "./sheet.ts";
import { shareOf } from "./tokens.ts";

const ANKI_SEPARATORS: Record<string, string> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  colon: ":",
};

function withoutHtml(cell: string): string {
  const bare = cell
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, " ")
    .replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, "");
  return decodeHTML(bare).trim();
}

const CLOZE = /\{\{c\d+::([^:{}]*)[^{}]*\}\}/g;

/** A cloze card hides its word in a sentence, which makes a good clue. */
function withCloze(row: SheetRow): SheetRow {
  const [sentence = ""] = row.filter(Boolean);
  const [[, word] = []] = sentence.matchAll(CLOZE);
  return word ? [word, sentence.replace(CLOZE, "$1")] : row;
}

/** Anki starts with lines such as "#separator:tab" and "#deck column:2". */
export function ankiSheet(text: string): Worksheet | undefined {
  const [top = ""] = /^(?:#[a-z ]{1,20}:.*\n){1,20}/.exec(text) ?? [];
  const separator = /^#separator:(.+)/m.exec(top)?.[1]?.toLowerCase();
  // Its older versions wrote no such lines.
  const hasTags = /^(?=.*\t).*<(?:b|i|u|br|div|span|img)\b/m.test(text.slice(0, 5000));
  if (!separator && !/^#html:/m.test(top) && !hasTags) return undefined;
  const delimiter =
    ANKI_SEPARATORS[separator ?? "tab"] ?? (/^[,;|]$/.test(separator ?? "") ? separator : "\t");
  const own = Array.from(top.matchAll(/^#\w+ column:(\d+)/gm), ([, number]) => Number(number) - 1);
  const names = /^#columns:(.*\n)/m.exec(top)?.[1];
  const sheet = delimited((names ?? "") + text.slice(top.length), delimiter ?? "\t");
  const plain = /^#html:false/m.test(top) ? (cell: string) => cell : withoutHtml;
  return {
    each: (visit) =>
      sheet.each((row) =>
        visit(withCloze(row.map((cell, i) => (own.includes(i) ? "" : plain(cell))))),
      ),
    hasHeader: names !== undefined,
  };
}

/** Quizlet can put a semicolon between cards, and so all of them on one line. */
export function withCardsOnLines(text: string): string {
  if (text.length > 1e6 || text.trim().includes("\n")) return text;
  const cards = text.trim().split(";").filter(Boolean);
  const areCards = cards.length > 1 && cards.every((card) => /[,\t]| - /.test(card));
  return areCards && shareOf(cards, (card) => /\t| - |,\S+ \S/.test(card)) > 0.5
    ? cards.join("\n")
    : text;
}

/** A dictionary's words without its count and its affix flags; nothing if it is no dictionary. */
export function hunspellWords(text: string): string | undefined {
  const start = text.slice(0, 5000);
  const isCounted = /^\d+\s*\n/.test(start) && /^[^\s/]+\/\S+/m.test(start);
  if (!isCounted && shareOf(start.split("\n"), (line) => /^\p{Ll}+\/[A-Z]+$/u.test(line)) < 0.4)
    return undefined;
  return text.replace(/^\d+\s*\n/, "").replace(/[/\t].*| \w\w:.*/g, "");
}
