interface Fit {
  columns: number;
  /** The side of a tile plus its gap, in pixels. */
  step: number;
  /** Where there is no room for every row: how many show at once. The earlier ones scroll. */
  rowsInView?: number;
}

interface Shape {
  boards: number;
  letters: number;
  rows: number;
  played: number;
  /** Whether each tile also has its mark's letter to hold. */
  lettered: boolean;
  /** Whether a row is being typed, which is drawn below boards that have no room for it. */
  typing: boolean;
}

/** As in boards.module.css: what a board needs beside its tiles and above them, and a pinned row. */
const MARGIN = { width: 9, height: 25, pinned: 44 };
const STEP = { narrowest: 11, least: 15.5, leastLettered: 22, ample: 24, largest: 64 };

/** Tiles as large as the room allows, with every board and its latest rows in view. */
export function fitBoards(room: { width: number; height: number }, shape: Shape): Fit {
  const { boards, letters, rows, played, lettered, typing } = shape;
  const least = lettered ? STEP.leastLettered : STEP.least;
  const across = (columns: number) => (room.width / columns - MARGIN.width) / letters;
  const heightOf = (columns: number, height: number) => (height * columns) / boards - MARGIN.height;
  const stepFor = (columns: number, count: number, height = room.height) =>
    Math.min(across(columns), heightOf(columns, height) / count, STEP.largest);

  // Chosen for the middle of a game, so that the boards keep their places throughout.
  const midGame = (columns: number) => stepFor(columns, rows * 0.6);
  const columns = [4, 8]
    .filter((count) => count <= boards && across(count) >= (lettered ? least : STEP.narrowest))
    .reduce((best, count) => (midGame(count) >= midGame(best) ? count : best), 2);

  const whole = stepFor(columns, rows);
  const wastesRoom = whole < STEP.ample && whole < 0.8 * across(columns);
  if (whole >= least && !wastesRoom) return { columns, step: whole };

  const height = room.height - (typing ? MARGIN.pinned : 0);
  const readable = Math.min(across(columns), least);
  const step = Math.max(stepFor(columns, Math.max(played, 3), height), readable);
  return { columns, step, rowsInView: Math.max(heightOf(columns, height) / step, 2) };
}
