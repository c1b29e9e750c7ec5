import type { Board, Rule } from "@wordie/core";
import { demandsOf } from "@wordie/core/rules";
import { listed } from "../coded.ts";
import { listing } from "../marks.ts";
import { ordinal } from "../numbers.ts";
import type { Translator } from "../translator.ts";

function looseLetter(t: Translator, letter: string, { rows }: Board): string {
  const tried = rows.flatMap(({ guess, marks }) =>
    [...guess].flatMap((l, i) => (l === letter && marks[i] !== "G" ? i + 1 : [])),
  );
  const places = [...new Set(tried)].sort((a, b) => a - b).map((place) => ordinal(t, place));
  const name = letter.toUpperCase();
  return places.length > 0
    ? t.games.words.letterNotAt({ letter: name, places: listed(t, places, "or") })
    : name;
}

/** All that one board's marks have shown. */
export function speakBoard(t: Translator, board: Board, rule: Rule): string {
  const { rows, keys, solved } = board;
  if (solved) return t.games.words.solved({ word: rows.at(-1)?.guess.toUpperCase() ?? "" });
  if (rows.length === 0) return t.games.words.nothingKnown();
  const { greens, copies } = demandsOf(rows, rule);
  const placed = [...greens].sort(([a], [b]) => a - b);
  const loose = [...copies].filter(([l, n]) => n > placed.filter(([, g]) => g === l).length);
  const absent = Object.keys(keys).filter((letter) => keys[letter] === "B");
  const at = ([i, l]: [number, string]) =>
    t.games.words.letterAt({ letter: l.toUpperCase(), place: ordinal(t, i + 1) });
  return [
    ...listing(t, t.games.words.inPlace, placed.map(at)),
    ...listing(
      t,
      t.games.words.elsewhere,
      loose.map(([letter]) => looseLetter(t, letter, board)),
    ),
    ...listing(t, t.games.absent, [...absent.sort().join("").toUpperCase()]),
  ].join(" ");
}
