import { readersText } from "@wordie/messages";
import { ReadingError } from "../error.ts";
import { type MarkedCell, type MarkedGrid, markedRows } from "./colours.ts";
import { gridFrom } from "./grid.ts";
import { areAlike, type LetterLine, linesIn, type Spot } from "./letter-lines.ts";
import { type PictureRow, type WordsOf, wordsOn } from "./match-words.ts";
import { type Pixels, shrunk } from "./pixels.ts";

/** Most boards show at the first, coarse look. Any board will do from a look with `enough` points. */
const POINTS = { first: 90_000, enough: 400_000, most: 9_000_000 };
/** Strong edges outlast JPEG's noise; faint ones are all that a dimmed board has. */
const CONTRASTS = [45, 22, 10];
const LINES_A_LOOK = 24;

const areOne = (a: Spot, b: Spot) =>
  areAlike(a, b) && Math.hypot(a.x - b.x, a.y - b.y) < a.height / 2;

function enlarged({ spots, down }: LetterLine, by: number): LetterLine {
  return {
    spots: spots.map(({ x, y, height }) => ({ x: x * by, y: y * by, height: height * by })),
    down: down && down * by,
  };
}

/** The letters' heights added up, less those of the cells that have none. */
function weightOf(board: MarkedGrid): number {
  return board
    .flat()
    .reduce((sum, { place, isClear }) => sum + place.height * (isClear ? 1 : -1), 0);
}

/** Fainter edges could add nothing to it. One row alone may be a title in tiles. */
function isBeyondDoubt(board: MarkedGrid): boolean {
  // Letters that stand off their places show that the columns were mismeasured.
  const isSure = ({ isMarkClear, glyph, place }: MarkedCell) =>
    isMarkClear && Math.abs((glyph?.x ?? 0) - place.x) < 0.15 * place.height;
  return board.length > 1 && board.flat().every(isSure);
}

/** The boards in the picture that have its largest letters, the weightiest first. */
function boardsIn(pixels: Pixels): MarkedGrid[] {
  const boards: MarkedGrid[] = [];
  const seen: Spot[] = [];
  let leastHeight = 0;

  function follow(line: LetterLine): void {
    if (line.spots.every(({ height }) => height < leastHeight)) return;
    if (line.spots.every((spot) => seen.some((known) => areOne(known, spot)))) return;
    const grid = gridFrom(pixels, line);
    seen.push(...line.spots);
    if (!grid) return;
    seen.push(...grid.rows.flat().flatMap(({ place, isClear }) => (isClear ? place : [])));
    const board = markedRows(pixels, grid);
    if (weightOf(board) <= 0) return;
    boards.push(board);
    leastHeight = Math.max(leastHeight, 0.8 * (board[1]?.[0]?.place.height ?? 0));
  }

  const area = pixels.width * pixels.height;
  const stepFor = (points: number) => Math.ceil(Math.sqrt(area / points));
  function look(step: number, contrasts: readonly number[]): void {
    const plane = shrunk(pixels, step);
    [boards.length, seen.length, leastHeight] = [0, 0, 0];
    for (const contrast of contrasts) {
      for (const line of linesIn(plane, contrast, LINES_A_LOOK)) follow(enlarged(line, step));
      if (boards.some(isBeyondDoubt)) return;
    }
  }

  look(stepFor(POINTS.first), CONTRASTS.slice(0, 1));
  if (!boards.some(isBeyondDoubt)) boards.length = 0;
  for (
    let step = stepFor(POINTS.enough);
    step >= 1 && area / step ** 2 <= POINTS.most && !boards[0];
    step >>= 1
  ) {
    look(step, CONTRASTS);
  }
  return boards.sort((a, b) => weightOf(b) - weightOf(a));
}

/** Side by side or one above the other, with tiles of one size: a game of several boards. */
function areTwins(board: MarkedGrid, other: MarkedGrid): boolean {
  const [one, first] = [board[0]?.[0], other[0]?.[0]];
  if (!one || !first || other[0]?.length !== board[0]?.length) return false;
  const { x, y, height } = first.place;
  const isApart = board.flat().every(({ place }) => Math.hypot(place.x - x, place.y - y) > height);
  return isApart && other.length > 1 && Math.abs(one.place.height - height) < 0.1 * height;
}

/** The played rows of the board in a screenshot. Throws if there is none that is understood. */
export async function readPicture(pixels: Pixels, wordsOf: WordsOf): Promise<PictureRow[]> {
  const [board, ...others] = boardsIn(pixels);
  if (!board?.[0]) throw new ReadingError("no-board", readersText.coded("noBoard"));
  if (others.some((other) => areTwins(board, other))) {
    throw new ReadingError("several-games", readersText.coded("severalBoards"));
  }
  return wordsOn(board, wordsOf);
}
