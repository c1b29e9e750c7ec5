import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../test/support/checkout.ts";

export const PARTS = {
  cli: ["start", "records"],
  lists: ["tenfold", "largest"],
  league: ["cli", "site"],
  insights: ["cli", "site"],
  sync: ["history", "hanging"],
  rooms: ["sqlite", "postgres"],
  solver: ["positions", "odds", "large", "refuting", "proof", "proof-wide", "proof-odds"],
  site: [
    "typing",
    "paired",
    "lighthouse",
    "loading",
    "nudge",
    "coach",
    "openers",
    "records",
    "screenshot",
  ],
};

export function usage(fault: string): never {
  console.error(`${fault}
Usage: pnpm bench [NAME[:PART]...] [--against CHECKOUT] [--data DIR] [--peer BINARY] [--boardgame DIR] [--quick]`);
  for (const [name, parts] of Object.entries(PARTS)) console.error(`  ${name}:${parts.join("|")}`);
  process.exit(2);
}

function readArguments() {
  const path = { type: "string" } as const;
  const options = {
    against: path,
    data: path,
    peer: path,
    boardgame: path,
    quick: { type: "boolean" },
  } as const;
  try {
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return usage((error as Error).message);
  }
}

export const { values: flags, positionals: asked } = readArguments();

/** Runs those of a benchmark's parts that were asked for. */
export async function runParts(name: string, parts: Record<string, () => Promise<void>>) {
  for (const [part, measure] of Object.entries(parts)) {
    if (asked.length > 0 && !asked.includes(name) && !asked.includes(`${name}:${part}`)) continue;
    await measure();
    console.log();
  }
}

/** A built file or folder of this checkout, and of the one given as `--against`. */
export function builds(path: string): { own: string; other: string | undefined } {
  const [own, other] = [join(ROOT, path), flags.against && resolve(flags.against, path)];
  for (const built of [own, other]) {
    if (built && !existsSync(built)) usage(`There is no ${built}. Build that checkout first.`);
  }
  return { own, other };
}
