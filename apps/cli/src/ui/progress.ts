import { writeSync } from "node:fs";

const QUIET_MILLISECONDS = 400;
const REDRAW_MILLISECONDS = 100;

export type Show = (text: () => string) => void;

/** Gives a task a line on stderr that rewrites itself: in a terminal, once the wait is felt. */
export async function withProgress<Result>(task: (show: Show) => Result): Promise<Awaited<Result>> {
  const { isTTY, columns } = process.stderr;
  const width = (columns || 80) - 1;
  let next = isTTY ? performance.now() + QUIET_MILLISECONDS : Infinity;
  let shown = false;
  const draw = (text: string) => {
    try {
      // Not through the stream, which would jam if Ctrl-C cut a search off in mid-write.
      writeSync(process.stderr.fd, `\r${text.slice(0, width).padEnd(width)}\r`);
    } catch {
      // A busy or closed terminal is no reason to stop thinking.
    }
  };
  try {
    return await task((text) => {
      if (performance.now() < next) return;
      next = performance.now() + REDRAW_MILLISECONDS;
      shown = true;
      draw(text());
    });
  } finally {
    if (shown) draw("");
  }
}
