import { fstatSync, writeFileSync, writeSync } from "node:fs";
import { causeOf, codeOf, STATUS, warn } from "../platform/errors.ts";
import { t } from "../platform/translator.ts";

export function stopWriting(error: unknown): never {
  // The reader has all it wanted, as with `| head`.
  if (codeOf(error) === "EPIPE") process.exit(0);
  warn(t.terminalErrors.output({ cause: causeOf(error) }));
  process.exit(STATUS.failed);
}

let toFile: boolean | undefined;

/** Node's stream for a file writes once, and takes no notice if the disk had room for only part. */
export function write(text: string): void {
  try {
    toFile ??= fstatSync(process.stdout.fd).isFile();
    if (toFile) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    stopWriting(error);
  }
}

/** Results. Pass anyone else's text through `printable` first: lines may hold our own colours. */
export function print(...lines: readonly string[]): void {
  write(`${lines.join("\n")}\n`);
}

/** One object on one line. JSON leaves C1 controls and direction overrides raw, so escape them. */
export function printJson(value: object): void {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped));
}

/** The width to wrap prose to. */
export function lineWidth(): number {
  return Math.min(process.stdout.columns || 80, 100) - 1;
}

const QUIET_MILLISECONDS = 400;
const REDRAW_MILLISECONDS = 100;

export type ShowProgress = (text: () => string) => void;

/** Gives a task a line on stderr that rewrites itself: in a terminal, once the wait is felt. */
export async function withProgress<Result>(
  task: (show: ShowProgress) => Result,
): Promise<Awaited<Result>> {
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
