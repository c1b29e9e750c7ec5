export interface Fit {
  columns: number;
  /** The side of a tile plus its gap, in pixels. */
  step: number;
  /** Whether every row of every board is on screen at once. */
  whole: boolean;
}

/** As in boards.module.css: what a board needs beside its tiles, and above them. */
const MARGIN = { width: 10, height: 24 };
const STEP = { readable: 16, comfortable: 22, scrolling: 30, largest: 64 };

/** The arrangement with the largest tiles; or, if those could not be read, one that scrolls. */
export function fitBoards(
  room: { width: number; height: number },
  { boards, letters, rows }: { boards: number; letters: number; rows: number },
): Fit {
  const layouts = [8, 4, 2, 1]
    .filter((columns) => columns <= boards)
    .map((columns) => {
      const across = (room.width / columns - MARGIN.width) / letters;
      const down = ((room.height * columns) / boards - MARGIN.height) / rows;
      return { columns, across, step: Math.min(across, down, STEP.largest) };
    });
  const best = layouts.reduce((a, b) => (b.step > a.step ? b : a));
  if (best.step >= STEP.readable) return { columns: best.columns, step: best.step, whole: true };
  const wide = layouts.find(({ across, columns }) => across >= STEP.comfortable || columns === 1);
  const { columns, across } = wide ?? best;
  return { columns, step: Math.min(across, STEP.scrolling), whole: false };
}
