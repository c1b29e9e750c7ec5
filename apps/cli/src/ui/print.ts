import { fstatSync, writeFileSync } from "node:fs";
import { printable } from "@wordie/core";
import { causeOf, codeOf, STATUS } from "../platform/errors.ts";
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

/** One line of notice or progress on stderr, made safe to print. */
export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** The width to wrap prose to. */
export function lineWidth(): number {
  return Math.min(process.stdout.columns || 80, 100) - 1;
}
