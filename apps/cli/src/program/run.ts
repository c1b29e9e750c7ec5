import { printable } from "@wordie/core";
import { describeError } from "@wordie/messages";
import { CommanderError } from "commander";
import { CommandError, lacksMemory, STATUS, wrongUsage } from "../platform/errors.ts";
import { t } from "../platform/translator.ts";
import { printJson, stopWriting, warn } from "../ui/print.ts";
import { programFor } from "./program.ts";

const USAGE_CODES = ["bad-option", "bad-row"];

/** commander's "error: unknown command 'x'\n(Did you mean y?)" as two sentences. */
function reworded({ code, message }: CommanderError): string {
  if (code === "commander.help") return t.terminalErrors.noCommand();
  const [, fault = "", advice] =
    /^(?:error: )?(.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(message) ?? [];
  return `${fault.charAt(0).toUpperCase()}${fault.slice(1)}. ${advice ?? t.terminalErrors.seeHelp()}`;
}

function failureOf(error: unknown): CommandError | undefined {
  if (error instanceof CommandError) return error;
  if (error instanceof CommanderError) return wrongUsage(reworded(error));
  if (lacksMemory(error)) return new CommandError("no-coach", t.terminalErrors.coachMemory());
  const { name, code } = Object(error);
  if (name === "ReadingError") return new CommandError(code, describeError(t, error as Error));
  if (name !== "WordieError" && name !== "WordsError") return undefined;
  return new CommandError(
    code,
    describeError(t, error as Error),
    USAGE_CODES.includes(code) ? STATUS.usage : STATUS.failed,
  );
}

function report(error: unknown, json: boolean): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const failure = failureOf(error);
  const { code, message, status } =
    failure ?? new CommandError("internal", t.terminalErrors.bug({ error: String(error) }));
  if (json) printJson({ error: { code, message: printable(message) } });
  warn(message);
  if (!failure && error instanceof Error) {
    for (const line of error.stack?.split("\n").slice(1) ?? []) warn(line);
  }
  return status;
}

/** Runs one command line, and turns whatever goes wrong into a message and an exit status. */
export async function run(args: readonly string[]): Promise<void> {
  const end = args.indexOf("--");
  const json = (end < 0 ? args : args.slice(0, end)).includes("--json");
  process.stdout.on("error", stopWriting);
  process.stderr.on("error", () => {
    // With nobody to hear a notice, the work can still be done.
  });
  process.on("uncaughtException", (error) => process.exit(report(error, json)));
  try {
    await (await programFor(args)).parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = report(error, json);
  }
}
