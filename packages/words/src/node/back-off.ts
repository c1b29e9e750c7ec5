import { printable } from "../error.ts";
import { readFailure, writeFailure } from "./cache.ts";
import type { Environment } from "./environment.ts";

const HOUR = 3_600_000;
/** Caps a server's Retry-After, and the harm of a clock that was set wrong. */
const LONGEST_WAIT = 7 * 24 * HOUR;

/** Keeps games from asking `url` for an hour, or for as long as the server asked. */
export function backOff(env: Environment, url: string, reason: string, retryAfter = 0): void {
  const wait = Math.min(Math.max(HOUR, retryAfter), LONGEST_WAIT);
  writeFailure(env, { source: sourceName(url), reason, retryAt: Date.now() + wait });
}

/** Why the last download from `url` failed, while it is too soon to try again. */
export function recentFailure(env: Environment, url: string): string | undefined {
  const failure = readFailure(env);
  if (failure?.source !== sourceName(url)) return undefined;
  const wait = failure.retryAt - Date.now();
  return wait > 0 && wait <= LONGEST_WAIT ? failure.reason : undefined;
}

/** An address as it may be stored and shown: without a password. */
export function sourceName(url: string): string {
  return printable(url.replace(/\/\/[^/]*@/, "//"));
}
