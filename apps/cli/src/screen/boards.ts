import type { Board, Mark, WordView } from "@wordie/core";
import type { Palette } from "../palette.ts";
import { centre } from "../wrap.ts";
import { keyboard } from "./keyboard.ts";
import { type Layout, layOut, turnsToShow } from "./layout.ts";
import type { Size } from "./terminal.ts";
import { type Tile, tileRow } from "./tiles.ts";

/** What is on the boards besides the game itself. */
export interface Entry {
  typed: string;
  /** How many tiles of the last guess have been turned over. */
  turned: number;
  /** How many turns the player has scrolled back. */
  scrolled: number;
}

function tilesOf(view: WordView, board: Board, turn: number, entry: Entry): Tile[] {
  const row = board.rows[turn];
  const isOpen = view.status === "playing" && !board.solved && turn === view.guesses.length;
  const turned = turn === view.guesses.length - 1 ? entry.turned : Infinity;
  return Array.from({ length: view.rules.length }, (_, i): Tile => {
    const letter = (row?.guess ?? entry.typed).charAt(i);
    if (row) return { letter, state: i < turned ? (row.marks[i] as Mark) : "typed" };
    return { letter, state: !isOpen ? "empty" : letter ? "typed" : "open" };
  });
}

function rowLines(tiles: Tile[], { tile, spelt }: Layout, palette: Palette): string[] {
  const marks = tiles.map(({ state }) => (state.length === 1 ? state : " "));
  if (spelt === "instead") {
    const asMarks = tiles.map(({ state }, i): Tile => {
      return { letter: marks[i] as string, state: state === "typed" ? "open" : state };
    });
    return tileRow(asMarks, tile, palette);
  }
  const lines = tileRow(tiles, tile, palette);
  if (spelt === "no") return lines;
  const middle = Math.floor(tile.height / 2);
  return lines.map(
    (line, i) => `${line} ${i === middle ? marks.join("") : " ".repeat(marks.length)}`,
  );
}

/** The turns in view. When some are out of it, one line is left to say so. */
function windowOf(view: WordView, capacity: number, scrolled: number) {
  const turns = turnsToShow(view);
  const used = view.guesses.length + Number(view.status === "playing");
  if (used <= capacity) return { first: 0, count: Math.min(turns, capacity), hidden: 0 };
  const count = capacity - 1;
  const hidden = used - count;
  return { first: hidden - Math.min(scrolled, hidden), count, hidden };
}

function sideBySide(columns: readonly string[][], widths: readonly number[]): string[] {
  return Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, line) =>
    columns.map((column, i) => centre(column[line] ?? "", widths[i] ?? 0)).join(" "),
  );
}

/** The boards with their keyboards, and how far they scroll; nothing if there is no room. */
export function drawBoards(view: WordView, entry: Entry, room: Size, palette: Palette) {
  const layout = layOut(view, room, palette.colour);
  if (!layout) return undefined;
  const { perBand, width, tile } = layout;
  const { first, count, hidden } = windowOf(view, layout.capacity, entry.scrolled);
  const turns = Array.from({ length: count }, (_, i) => first + i);
  const several = view.boards.length > 1;

  function boardLines(board: Board, index: number): string[] {
    const label = board.solved ? palette.bold(`${index + 1} ✓`) : palette.dim(`${index + 1}`);
    const rows = turns.flatMap((turn) =>
      rowLines(tilesOf(view, board, turn, entry), layout as Layout, palette),
    );
    const short = layout?.keyboard === "short";
    const keys = layout?.keyboard === "none" ? [] : keyboard(board.keys, width, palette, short);
    const gap = keys.length > 0 && tile.height < 3 ? [""] : [];
    return [
      ...(several ? [label] : []),
      ...rows,
      ...gap,
      ...keys.map((k) => (board.solved ? "" : k)),
    ];
  }

  const { length } = view.rules;
  const guessAt = (turn: number) =>
    view.guesses[turn] ?? (turn === view.guesses.length ? entry.typed : "");
  const guesses = turns.map((turn) => guessAt(turn).toUpperCase().padEnd(length));
  const gutter = layout.spelt === "instead" ? [[...(several ? [""] : []), ...guesses]] : [];
  const widths = [...gutter.map(() => length), ...Array<number>(perBand).fill(width)];
  const drawn = view.boards.map(boardLines);
  const lines: string[] = [];
  for (let i = 0; i < drawn.length; i += perBand) {
    lines.push(...sideBySide([...gutter, ...drawn.slice(i, i + perBand)], widths));
  }
  const scrollNote = `↑↓ turns ${first + 1} to ${first + count} of ${hidden + count}`;
  return { lines: hidden > 0 ? [palette.dim(scrollNote), ...lines] : lines, hidden };
}
