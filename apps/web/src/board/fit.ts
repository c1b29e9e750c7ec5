export interface Fit {
  columns: number;
  /** The side of a tile plus its gap, in pixels. */
  step: number;
  /** Whether there is room for the rows still to come. If not, only those played are drawn. */
  whole: boolean;
}

interface Shape {
  boards: number;
  letters: number;
  rows: number;
  played: number;
  /** Whether each tile also has its mark's letter to hold. */
  lettered: boolean;
}

/** As in boards.module.css: what a board needs beside its tiles and above them, and a pinned row. */
const MARGIN = { width: 9, height: 23, pinned: 44 };
const STEP = { least: 15.5, leastLettered: 24, scrolling: 19, ample: 24, largest: 64 };

/** Tiles as large as the room allows, and never too small to read: then the boards scroll. */
export function fitBoards(room: { width: number; height: number }, shape: Shape): Fit {
  const { boards, letters, rows, played, lettered } = shape;
  const least = lettered ? STEP.leastLettered : STEP.least;
  const across = (columns: number) => (room.width / columns - MARGIN.width) / letters;
  const stepFor = (columns: number, count: number, height = room.height) => {
    const down = ((height * columns) / boards - MARGIN.height) / count;
    return Math.min(across(columns), down, STEP.largest);
  };

  // Chosen for the middle of a game, so that the boards keep their places throughout.
  const midGame = (columns: number) => stepFor(columns, rows * 0.6);
  const fewest = across(2) >= STEP.ample ? 2 : 1;
  const columns = [2, 4, 8]
    .filter((count) => count <= boards && across(count) >= least)
    .reduce((best, count) => (midGame(count) >= midGame(best) ? count : best), fewest);

  const step = stepFor(columns, rows);
  const wastesRoom = step < STEP.ample && step < 0.8 * across(columns);
  if (step >= least && !wastesRoom) return { columns, step, whole: true };

  const fitting = stepFor(columns, Math.max(played, 3), room.height - MARGIN.pinned);
  const readable = Math.min(across(columns), Math.max(least, STEP.scrolling));
  return { columns, step: Math.max(fitting, readable), whole: false };
}
