import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** What release 1 stored and answered. These files never change: see `../capture`. */
export const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));

export function readFixture(name: string) {
  return JSON.parse(readFileSync(join(FIXTURES, `${name}.json`), "utf8"));
}
