import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** The cache's folder may be a player's own, so only what `replaceFile` names is ever removed. */
const DRAFT = /^past-answers[a-z-]*\.json\.[\da-f-]{36}\.tmp$/;
/** A younger draft may belong to a program that is about to rename it. */
const ABANDONED_AFTER = 3_600_000;

/** The fields of a JSON file, or none if it is missing or damaged. */
export function readFields(path: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(path, "utf8")) };
  } catch {
    return {};
  }
}

/** Synchronous, so that `process.exit` cannot fall between the write and the rename. */
export function replaceFile(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true });
  sweepDrafts(dirname(path));
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    writeFileSync(draft, `${JSON.stringify(value)}\n`, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Removes what killed programs left behind. */
function sweepDrafts(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter((name) => DRAFT.test(name))) {
      const draft = join(folder, name);
      if (Date.now() - statSync(draft).mtimeMs > ABANDONED_AFTER) rmSync(draft, { force: true });
    }
  } catch {
    // Another program renamed or swept one first. The next write sees to the rest.
  }
}
