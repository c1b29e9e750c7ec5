import type { Board, HangmanView } from "@wordie/core";
import { describeTurns, terminalScreenText as screenText } from "@wordie/messages";
import type { Palette } from "../output/palette.ts";
import { keyboard, WIDEST_KEYBOARD } from "./keyboard.ts";
import type { Size } from "./terminal.ts";
import { rowWidth, TILE_SIZES, type Tile, tileRow } from "./tiles.ts";

const GALLOWS = [
  "  ┏━━━━━━━┯    ",
  "  ┃       │    ",
  "  ┃     (o.o)  ",
  "  ┃      /|\\   ",
  "  ┃       |    ",
  "  ┃      / \\   ",
  "━━┻━━━━━━━━━━━ ",
];

/** The miss, out of eight, that draws each character above. The eighth closes the eyes. */
const DRAWN_AT = [
  "               ",
  "          1    ",
  "        22222  ",
  "         435   ",
  "          3    ",
  "         6 7   ",
  "               ",
];
const STAGES = 8;

/** Any number of wrong guesses is spread over the same drawing. */
function gallows({ rules, turnsLeft, status }: HangmanView): string[] {
  const misses = rules.guesses - turnsLeft;
  const stage = Math.max(Math.min(misses, 1), Math.floor((misses * STAGES) / rules.guesses));
  const face = stage === STAGES ? "x.x" : status === "won" ? "^.^" : "o.o";
  return GALLOWS.map((line, row) =>
    Array.from(line.replace("o.o", face), (character, column) =>
      Number(DRAWN_AT[row]?.[column]) <= stage ? character : " ",
    ).join(""),
  );
}

function wordLines({ shown, secrets }: HangmanView, room: Size, tall: boolean, palette: Palette) {
  const tiles = Array.from(shown, (letter, i): Tile => {
    const missed = secrets?.[0]?.charAt(i);
    if (letter !== "_") return { letter, state: palette.colour ? "G" : "typed" };
    return missed ? { letter: missed, state: "B" } : { letter: "", state: "open" };
  });
  const size = TILE_SIZES.find(
    (tile) => (tall || tile.height < 3) && rowWidth(shown.length, tile) <= room.columns,
  );
  return size && tileRow(tiles, size, palette);
}

function tally(view: HangmanView, palette: Palette): string[] {
  const { turns } = view;
  const listing = (label: string, letters: readonly string[]) =>
    letters.length > 0 ? `${palette.dim(label)} ${letters.join(" ").toUpperCase()}` : "";
  const missed = turns.flatMap(({ guess, hit }) => (hit ? [] : guess));
  const hinted = turns.flatMap(({ hint }) => hint ?? []);
  return [
    palette.bold(describeTurns(view)),
    [listing(screenText.gallows.missed(), missed), listing(screenText.gallows.ruledOut(), hinted)]
      .filter(Boolean)
      .join("   "),
  ];
}

/** The gallows, the word and the keyboard; less of them in a small window. */
export function drawHangman(view: HangmanView, _overlay: unknown, room: Size, palette: Palette) {
  const keys: Board["keys"] = {};
  for (const { guess, hit, hint } of view.turns) {
    keys[guess] = hit ? "G" : "B";
    if (hint) keys[hint] = "B";
  }
  const width = Math.min(room.columns, WIDEST_KEYBOARD);
  const keyLines = view.status === "playing" ? ["", ...keyboard(keys, width, palette)] : [];
  const [left = "", letters = ""] = tally(view, palette);
  const drawing = gallows(view);
  const small = wordLines(view, room, false, palette);
  const large = wordLines(view, room, true, palette);
  if (!small || !large) return undefined;
  const lines = [
    ["", ...drawing, left, ...large, letters, ...keyLines],
    [...drawing, left, ...small, ...keyLines],
    [left, ...small, ...keyLines],
    [left, ...small],
  ].find(({ length }) => length <= room.rows);
  return lines && { lines, hidden: 0 };
}
