import { readFileSync, statSync } from "node:fs";

/** Changes whenever a file does, or a folder's list of names. Empty if there is no such thing. */
export function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs, mtimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs} ${mtimeMs}`;
  } catch {
    return "";
  }
}

const TICK_MILLISECONDS = 20;

/** File times move in ticks, so a change in the same tick as the last may leave the same stamp. */
export function isSettled(path: string): boolean {
  try {
    return Math.abs(Date.now() - statSync(path).mtimeMs) > TICK_MILLISECONDS;
  } catch {
    return false;
  }
}

/** For files that can be done without: one that cannot be read is as good as empty. */
export function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
