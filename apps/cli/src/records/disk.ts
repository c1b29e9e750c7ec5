import { readFileSync, statSync } from "node:fs";
import { printable } from "@wordie/core/wording";

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file size limit is reached",
  ENOENT: "no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "part of the path is not a folder",
  EISDIR: "it is a folder",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why the system refused, in a few words. */
export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return CAUSES[codeOf(error) ?? ""] ?? printable(message).replace(/\.$/, "");
}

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
