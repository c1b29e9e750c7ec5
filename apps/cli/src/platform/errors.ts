import { type Coded, printable } from "@wordie/core";
import { terminalStorageText } from "@wordie/messages/terminal";
import { t } from "./translator.ts";

export const STATUS = { failed: 1, usage: 2, interrupted: 130 } as const;

/** A failure that is no bug. The message names the cause and the way out. */
export class CommandError extends Error {
  override readonly name = "CommandError";
  readonly code: string;
  readonly status: number;

  constructor(code: string, message: string, status: number = STATUS.failed) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why the system refused, in a few words. */
export function codedCause(error: unknown): Coded {
  const message = printable(error instanceof Error ? error.message : String(error));
  return terminalStorageText.coded("cause", {
    code: codeOf(error) ?? "",
    message: message.replace(/\.$/, ""),
  });
}

export const causeOf = (error: unknown) => t.say(codedCause(error));

/** V8 reserves 10 GB of addresses for any WebAssembly memory, which `ulimit -v` may forbid. */
export function lacksMemory(error: unknown): boolean {
  return error instanceof RangeError && /^WebAssembly.*memory/i.test(error.message);
}

export function wrongUsage(message: string): CommandError {
  return new CommandError("usage", message, STATUS.usage);
}

/** One line of notice or progress on stderr, made safe to print. */
export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

const MOST_SHOWN = 10;

/** Says what could not be read, without burying the result. */
export function warnOfProblems(problems: readonly string[]): void {
  for (const problem of problems.slice(0, MOST_SHOWN)) warn(problem);
  const more = problems.length - MOST_SHOWN;
  if (more > 0) warn(terminalStorageText(t).more({ count: more }));
}
