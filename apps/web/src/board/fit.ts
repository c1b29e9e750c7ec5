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
const MARGIN = { width: 9, height: 24, pinned: 44 };
const STEP = { least: 16, leastLettered: 24, scrolling: 23, largest: 64, largestPlayed: 34 };

/** The arrangement with the largest tiles; or, if those could not be read, one that may scroll. */
export function fitBoards(room: { width: number; height: number }, shape: Shape): Fit {
  const { boards, letters, rows, played, lettered } = shape;
  const least = lettered ? STEP.leastLettered : STEP.least;
  const across = (columns: number) => (room.width / columns - MARGIN.width) / letters;
  const down = (columns: number, count: number, height: number) =>
    ((height * columns) / boards - MARGIN.height) / count;
  const choices = [8, 4, 2, 1].filter((columns) => columns <= boards);

  const best = choices
    .map((columns) => {
      const step = Math.min(across(columns), down(columns, rows, room.height), STEP.largest);
      return { columns, step, whole: true };
    })
    .reduce((a, b) => (b.step > a.step ? b : a));
  if (best.step >= least) return best;

  const columns = choices.find((count) => across(count) >= least) ?? 1;
  const fitting = down(columns, Math.max(played, 1), room.height - MARGIN.pinned);
  const wanted = Math.max(fitting, least, STEP.scrolling);
  return { columns, step: Math.min(across(columns), wanted, STEP.largestPlayed), whole: false };
}
