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

/** For files that can be done without: one that cannot be read is as good as empty. */
export function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
