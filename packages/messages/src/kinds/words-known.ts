import type { Board, Rule } from "@wordie/core";
import { demandsOf } from "@wordie/core/internal";
import { gamesText } from "../../generated/index.js";
import { listed } from "../coded.ts";
import { listing } from "../marks.ts";
import { ordinal } from "../numbers.ts";

const text = gamesText.words;

function looseLetter(letter: string, { rows }: Board): string {
  const tried = rows.flatMap(({ guess, marks }) =>
    [...guess].flatMap((l, i) => (l === letter && marks[i] !== "G" ? i + 1 : [])),
  );
  const places = [...new Set(tried)].sort((a, b) => a - b).map(ordinal);
  const name = letter.toUpperCase();
  return places.length > 0
    ? text.letterNotAt({ letter: name, places: listed(places, "or") })
    : name;
}

/** All that one board's marks have shown. */
export function speakBoard(board: Board, rule: Rule): string {
  const { rows, keys, solved } = board;
  if (solved) return text.solved({ word: rows.at(-1)?.guess.toUpperCase() ?? "" });
  if (rows.length === 0) return text.nothingKnown();
  const { greens, copies } = demandsOf(rows, rule);
  const placed = [...greens].sort(([a], [b]) => a - b);
  const loose = [...copies].filter(([l, n]) => n > placed.filter(([, g]) => g === l).length);
  const absent = Object.keys(keys).filter((letter) => keys[letter] === "B");
  const at = ([i, l]: [number, string]) =>
    text.letterAt({ letter: l.toUpperCase(), place: ordinal(i + 1) });
  return [
    ...listing(text.inPlace, placed.map(at)),
    ...listing(
      text.elsewhere,
      loose.map(([letter]) => looseLetter(letter, board)),
    ),
    ...listing(gamesText.absent, [...absent.sort().join("").toUpperCase()]),
  ].join(" ");
}
