/** Reads a list in which all is words: an entry on each line, between commas, or between spaces. */

import { ARTICLE } from "../clue.ts";
import { coded } from "../coded.ts";
import { countWords, ENDING, LABEL, LONG_ENDING, MARKER, secretIn } from "./entry.ts";
import { excerpt, type Findings } from "./findings.ts";
import { filled, most } from "./rows.ts";
import { DASH } from "./separators.ts";
import type { Body } from "./titles.ts";

const CELL = new RegExp(`(?:\\([^()]{0,200}\\)|${ENDING.source}|[^,;\\t|•]){1,2000}`, "gu");
/** A wide gap, or the one before the next number of a list. */
const GAP = / {3,}| (?=\d{1,3}[.)] ?\p{L})/u;
const REMARK = /\s(?:#|\/\/)[\s\p{L}].*/u;
const WITH_CLUE = /^([^:,;\t]{1,60}?)(?:: | [-–—=] |\t(?=\S+ \S+ \S+$))(.{1,1000})$/;
/** "their/there". A shorter part is an ending. */
const PAIR = new RegExp(`^ ?\\p{L}+(?: ?/ ?(?!${LONG_ENDING})\\p{L}{4,})+ ?$`, "iu");

export function* piecesOf(text: string): Generator<string> {
  const listed = text.replace(/^((?:\p{L}+, ){2,50}\p{L}+),? and (?=\p{L}+\.?$)/u, "$1, ");
  for (const [piece] of listed.matchAll(CELL))
    yield* piece.split(PAIR.test(piece) ? "/" : GAP).filter((one) => one.trim());
}

/** Spaces part words where lines are too long for phrases, or are as even as a grid. */
function spacingOf(cells: readonly string[]) {
  const pieces = cells.flatMap((cell) => [...piecesOf(WITH_CLUE.exec(cell)?.[1] ?? cell)]);
  const sizes = pieces.map((one) => countWords(secretIn(one)?.secret.replace(ARTICLE, "") ?? one));
  const isTooLong = most(pieces, (one) => countWords(one) > 2 && !secretIn(one));
  // A grid's last line may be short.
  const full = sizes.length > 2 ? sizes.slice(0, -1) : sizes;
  const isOpen = pieces.length === cells.length && sizes.slice(0, -1).every((size) => size > 1);
  const isEven = sizes.length === 1 || full.every((size) => size > 2 && size === sizes[0]);
  const phrase = pieces.find((one) => secretIn(one)?.secret.includes(" "));
  return { isRun: isTooLong || (isOpen && isEven), isOpen: isOpen || isTooLong, phrase };
}

const entryIn = (cell: string) => cell.replace(LABEL, "").replace(MARKER, "").replace(REMARK, "");

/** `isGrid` says that the rows have cells, which could have been a table's. */
export function readList({ entries, isCounted, takeAll }: Body, found: Findings, isGrid = false) {
  const { split: asked, plain } = found.choices;
  const cells = entries.flatMap(filled).map(entryIn);
  const { isRun, isOpen, phrase } = spacingOf(cells);
  const split = asked ?? (plain || isCounted || isRun ? "words" : isGrid ? "cells" : "lines");
  found.isClassic = !asked && split === "words" && cells.length === 1;

  function addCell(cell: string): void {
    const entry = entryIn(cell);
    const [, word, clue] = (asked !== "words" && WITH_CLUE.exec(entry)) || [];
    for (const part of [LABEL.exec(cell), REMARK.exec(cell)]) if (part) found.parts.add(part[0]);
    if (word && !(plain && entry.includes("\t"))) found.add(word, clue);
    else if (split === "words") found.addWords(entry);
    else for (const piece of piecesOf(entry)) found.add(piece);
  }
  takeAll(({ text, cells }) => {
    if (/^[a-z]+$/i.test(text)) found.addSecret(text.toLowerCase());
    else for (const cell of cells) addCell(cell);
  });

  const dashed = entries.filter(({ text }) => DASH.test(text));
  if (dashed[0] && dashed.length * 2 > entries.length && !isGrid)
    found.doubt(coded("doubt-dash", { example: excerpt(dashed[0].text) }), { column: "1" });
  if (isGrid) found.split = split;
  if (!phrase) return;
  const [example, other] = [excerpt(phrase), split === "words" ? "lines" : "words"] as const;
  found.split = split;
  found.said.push(split === "words" ? coded("read-words") : coded("read-phrases", { example }));
  if (isOpen && !isGrid) found.doubt(coded(`doubt-${other}`, { example }), { split: other });
  else found.ways.push(coded(`way-${other}`));
}
