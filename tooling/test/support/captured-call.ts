import { cpSync, mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Call, objectsIn, runWordie } from "./terminal.ts";

export interface CapturedCall extends Call {
  /** Whether it runs in a copy of the captured home, or in one with only its input files. */
  stored: boolean;
}

const INPUT = /\.(txt|csv|html)$/;

/** The upgrade step for a program that wants the figures of releases 1 and 2. */
function upgraded({ args, ...call }: CapturedCall): CapturedCall {
  const isCoach = args.some((arg) => ["solve", "review", "openers"].includes(arg));
  const hadEven = isCoach && args.includes("--json") && !args.includes("--odds");
  return { ...call, args: hadEven ? [...args, "--odds", "even"] : args };
}

/** Runs a command in a home of its own. Without `--json`, the output is its lines. */
export function replay(call: CapturedCall, fixtures: string, scratch: string) {
  const home = mkdtempSync(join(scratch, "home-"));
  const inputs = readdirSync(join(fixtures, "home")).filter((name) => INPUT.test(name));
  for (const name of call.stored ? [""] : inputs) {
    cpSync(join(fixtures, "home", name), join(home, name), { recursive: true });
  }
  cpSync(join(fixtures, "export.json"), join(home, "export.json"));
  const { status, stdout } = runWordie(home, upgraded(call));
  const output = call.args.includes("--json") ? objectsIn(stdout) : stdout.split("\n");
  return { status, output };
}
