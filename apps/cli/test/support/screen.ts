import { openTerminal } from "./pty.ts";

export const COLOURS = { green: 28, yellow: 220, grey: 240, orange: 208, blue: 75 };

/** A game on the whole screen, past its welcome and ready for keys. */
export async function openGame(line: string, launch = {}) {
  const terminal = openTerminal([...line.split(" "), "--yes"], launch);
  await terminal.sees(/give up|Play again/);
  return terminal;
}

/** The cells of the letters on the first line that matches. */
export function cellsOn({ screen, text }, pattern: RegExp) {
  const lines = text().split("\n");
  const row = lines.findIndex((line) => pattern.test(line));
  const line = screen.buffer.active.getLine(screen.buffer.active.baseY + row);
  return [...(lines[row] ?? "").matchAll(/[A-Z]/g)].map(({ index }) => line.getCell(index));
}

export const coloursOn = (terminal, pattern: RegExp) =>
  cellsOn(terminal, pattern).map((cell) => cell.getBgColor());

/** Matches a row of tiles that holds just these letters. */
export const rowOf = (letters: string) =>
  new RegExp(
    `^[^A-Za-z\\n]*${[...letters.toUpperCase()].join("[^A-Za-z\\n]*")}[^A-Za-z\\n]*$`,
    "m",
  );
