import { coded } from "@wordie/messages";
import { ReadingError } from "../error.ts";
import { boardsIn, type SeenBoard } from "./boards.ts";
import type { Pixels } from "./pixels.ts";
import { type PictureRow, wordsOn } from "./words.ts";

/** Side by side or one above the other, with tiles of one size: a game of several boards. */
function areTwins(board: SeenBoard, other: SeenBoard): boolean {
  const [one, first] = [board[0]?.[0], other[0]?.[0]];
  if (!one || !first || other[0]?.length !== board[0]?.length) return false;
  const { x, y, height } = first.place;
  const isApart = board.flat().every(({ place }) => Math.hypot(place.x - x, place.y - y) > height);
  return isApart && other.length > 1 && Math.abs(one.place.height - height) < 0.1 * height;
}

/** The played rows of the board in a screenshot. `wordsOf` gives a dictionary, commonest first. */
export async function readPicture(
  pixels: Pixels,
  wordsOf: (length: number) => Promise<readonly string[]>,
): Promise<PictureRow[]> {
  const [board, ...others] = boardsIn(pixels);
  if (!board?.[0]) throw new ReadingError("no-board", coded("readers.noBoard"));
  if (others.some((other) => areTwins(board, other))) {
    throw new ReadingError("several-games", coded("readers.severalBoards"));
  }
  return wordsOn(board, await wordsOf(board[0].length));
}
