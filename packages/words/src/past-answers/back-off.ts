import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Coded, coded, inEnglish, maskControls } from "../coded.ts";
import { type Environment, folders } from "../system/environment.ts";
import { readFields, replaceFile } from "./cache-files.ts";

const HOUR = 3_600_000;
/** Caps a server's Retry-After, and the harm of a clock that was set wrong. */
export const LONGEST_WAIT = 7 * 24 * HOUR;

// Files apart, so that recording a failure never touches the answers.
const FILES = { page: "past-answers-failure.json", dated: "past-answers-dated-failure.json" };
type Origin = keyof typeof FILES;

const failurePath = (env: Environment, origin: Origin) => join(folders(env).cache, FILES[origin]);

/** Keeps games from asking `url` for an hour, or for as long as the server asked. */
export function backOff(
  env: Environment,
  origin: Origin,
  url: string,
  why: Coded,
  retryAfter = 0,
): void {
  const retryAt = Date.now() + Math.max(HOUR, retryAfter);
  const failure = { source: sourceName(url), coded: why, retryAt };
  try {
    replaceFile(failurePath(env, origin), failure);
  } catch {
    // With nowhere to write, the only cost is that the next game tries again.
  }
}

export function forgetFailure(env: Environment, origin: Origin): void {
  try {
    rmSync(failurePath(env, origin), { force: true });
  } catch {
    // It lapses by itself.
  }
}

/** Why the last download from `url` failed, while it is too soon to try again. */
export function recentFailure(env: Environment, origin: Origin, url: string): Coded | undefined {
  const { source, reason, coded: stored, retryAt } = readFields(failurePath(env, origin));
  const wait = Number(retryAt) - Date.now();
  if (source !== sourceName(url) || !(wait > 0 && wait <= LONGEST_WAIT)) return undefined;
  if (isPrintable(stored)) return stored;
  // Release 1 stored a sentence in place of a code.
  return typeof reason === "string" ? coded("verbatim", { text: reason }) : undefined;
}

function isPrintable(stored: unknown): stored is Coded {
  try {
    const sentence = inEnglish(stored as Coded);
    return (stored as Coded).area === "words" && sentence === maskControls(sentence);
  } catch {
    return false;
  }
}

/** An address as it may be stored and shown: without a password. */
export function sourceName(url: string): string {
  return maskControls(url.replace(/\/\/[^/]*@/, "//"));
}
