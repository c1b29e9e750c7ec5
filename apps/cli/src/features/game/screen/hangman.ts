import type { Board, HangmanView } from "@wordie/core";
import { hangmanSlotsOf } from "@wordie/core/rules";
import { describeTurns } from "@wordie/messages";
import { terminalScreenText } from "@wordie/messages/terminal";
import { t } from "../../../platform/translator.ts";
import type { Palette } from "../../../ui/palette.ts";
import type { Size } from "../../../ui/terminal.ts";
import { keyboard, rowWidth, TILE_SIZES, type Tile, tileRow, widestKeyboard } from "./tiles.ts";

const BUNCH = [
  "   () () ()    ",
  "() () () () () ",
  "   \\  |  /     ",
  "     \\|/ (o.o) ",
  "      *---|\\   ",
  "         / \\   ",
  "━━━━━━━━━━━━━━ ",
];

/** How many must be left for each character above to be there. */
const HELD_WITH = ["   66 44 55    ", "88 33 11 22 77 ", "   3  1  2     ", "     312       "];

/** The gentle picture: each miss lets one of eight balloons go. */
function balloons(left: number, status: HangmanView["status"]): string[] {
  return BUNCH.map((line, row) =>
    Array.from(status === "won" ? line.replace("o.o", "^.^") : line, (character, column) =>
      Number(HELD_WITH[row]?.[column] ?? 0) <= left ? character : " ",
    ).join(""),
  );
}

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
function pictureOf({ rules, turnsLeft, status }: HangmanView, gentle: boolean): string[] {
  const misses = rules.guesses - turnsLeft;
  const stage = Math.max(Math.min(misses, 1), Math.floor((misses * STAGES) / rules.guesses));
  if (gentle) return balloons(STAGES - stage, status);
  const face = stage === STAGES ? "x.x" : status === "won" ? "^.^" : "o.o";
  return GALLOWS.map((line, row) =>
    Array.from(line.replace("o.o", face), (character, column) =>
      Number(DRAWN_AT[row]?.[column]) <= stage ? character : " ",
    ).join(""),
  );
}

function wordLines(view: HangmanView, room: Size, tall: boolean, palette: Palette) {
  const tiles = hangmanSlotsOf(view).map(({ character, state }): Tile => {
    if (state === "found") return { letter: character, state: palette.colour ? "G" : "typed" };
    return {
      letter: character,
      state: ({ missed: "B", open: "open", given: "bare" } as const)[state],
    };
  });
  const size = TILE_SIZES.find(
    (tile) => (tall || tile.height < 3) && rowWidth(tiles.length, tile) <= room.columns,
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
    palette.bold(describeTurns(t, view)),
    [
      listing(terminalScreenText(t).gallows.missed(), missed),
      listing(terminalScreenText(t).gallows.ruledOut(), hinted),
    ]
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
  const width = Math.min(room.columns, widestKeyboard(view.rules));
  const keyLines =
    view.status === "playing" ? ["", ...keyboard(view.rules, keys, width, palette)] : [];
  const [left = "", letters = ""] = tally(view, palette);
  const drawing = pictureOf(view, palette.gentle);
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
