import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));

/** What a release stored and answered. These files never change: see `../capture`. */
export function release(number: string) {
  const folder = join(FIXTURES, number);
  const fileOf = (name: string) => join(folder, `${name}.json`);
  return {
    number,
    folder,
    has: (name: string) => existsSync(fileOf(name)),
    read: (name: string) => JSON.parse(readFileSync(fileOf(name), "utf8")),
  };
}

export const RELEASES = readdirSync(FIXTURES).map(release);
