import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf } from "../errors.ts";
import { stampOf } from "./read.ts";

interface Replacing {
  /** Asked at the last moment. No other writer with the same key gets in between. */
  allowed?: () => boolean;
  /** Writers with the same key exclude each other. The file's name unless given. */
  key?: string;
  /** Where the draft is written, on the same disk. A hidden folder beside the file unless given. */
  drafts?: string;
  /** False for a file that may be lost in a power cut. */
  flush?: boolean;
  mode?: number;
}

const TRIES = 50;
const SUFFIX = ".draft";
/** No write takes this long; and one whose draft is deleted only starts again. */
const STALE_MILLISECONDS = 60_000;

/**
 * Replaces a file whole, by rename, and says whether that was allowed.
 *
 * There is no lock for a killed process to leave behind. A writer makes a draft, deletes every
 * rival's, checks, and renames its own. Of two writers that overlap, at least one sees the
 * other's draft, so either the other's rename fails and it starts again, or that rename came
 * first and the check sees it.
 */
export function replaceFile(path: string, text: string, options: Replacing = {}): boolean {
  const { allowed, key = basename(path), flush = true, mode } = options;
  const { drafts = join(dirname(path), ".drafts") } = options;
  const prefix = `.${key}.`;
  for (let tries = 1; ; tries++) {
    const own = `${prefix}${process.pid}-${Math.random().toString(36).slice(2)}${SUFFIX}`;
    const draft = join(drafts, own);
    try {
      if (!options.drafts) mkdirSync(drafts, { recursive: true });
      writeFileSync(draft, text, { flag: "wx", flush, mode });
      for (const name of readdirSync(drafts)) {
        if (name === own || !name.endsWith(SUFFIX)) continue;
        if (name.startsWith(prefix)) rmSync(join(drafts, name), { force: true });
        else sweep(join(drafts, name));
      }
      if (allowed && !allowed()) return false;
      renameSync(draft, path);
      if (flush) flushToDisk(dirname(path), "folder");
      return true;
    } catch (error) {
      if (tries === TRIES || !isRivalry(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 2 * tries);
    } finally {
      if (stampOf(draft)) rmSync(draft, { force: true });
    }
  }
}

/** Deletes what a killed writer left. The folder may be the player's, so only our own names go. */
function sweep(path: string): void {
  if (!/^\..+\.\d+-[a-z\d]+\.draft$/.test(basename(path))) return;
  try {
    if (Date.now() - statSync(path).mtimeMs > STALE_MILLISECONDS) rmSync(path);
  } catch {
    // Another writer swept it, or it is not ours to delete.
  }
}

/** Our draft was deleted; or, on Windows, someone has one of the files open. */
function isRivalry(error: unknown): boolean {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return syscall === "rename";
  return process.platform === "win32" && (code === "EPERM" || code === "EBUSY");
}

/** Waits until a file, or a folder's list of names, is on the disk and not just in its cache. */
export function flushToDisk(path: string, kind: "file" | "folder"): void {
  let handle: number | undefined;
  try {
    handle = openSync(path, kind === "file" ? "r+" : "r");
    fsyncSync(handle);
  } catch (error) {
    // Windows and some network disks cannot flush a folder, and need not.
    if (["EIO", "ENOSPC", "EDQUOT"].includes(codeOf(error) ?? "")) throw error;
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** Writes a file that can be rebuilt, if it can. */
export function replaceCache(path: string, text: string): void {
  try {
    replaceFile(path, text, { flush: false });
  } catch {
    // It is rebuilt the next time.
  }
}
