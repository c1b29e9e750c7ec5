import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { printable } from "../error.ts";
import { type Environment, folders } from "./environment.ts";

export interface PastAnswers {
  /** Distinct five-letter words in lower case, in the page's order. */
  readonly words: readonly string[];
  /** When the page was last fetched or found unchanged, in ISO 8601. */
  readonly fetchedAt: string;
  /** The address or the saved file that they came from. */
  readonly source: string;
}

/** What lets the next request ask only for a changed page. */
export interface Validators {
  readonly etag?: string | undefined;
  readonly lastModified?: string | undefined;
}

export interface Cached extends Validators {
  readonly answers: PastAnswers;
}

/** The last failed download, which games do not repeat before `retryAt`. */
export interface Failure {
  readonly source: string;
  readonly reason: string;
  readonly retryAt: number;
}

export const FEWEST_ANSWERS = 100;
const FORMAT = 1;

export const cachePath = (env: Environment) => join(folders(env).cache, "past-answers.json");
// A file apart, so that recording a failure never touches the answers.
const failurePath = (env: Environment) => join(folders(env).cache, "past-answers-failure.json");

/** The cached past answers, or nothing if there are none or they are damaged. */
export async function readPastAnswers(
  options: { env?: Environment | undefined } = {},
): Promise<PastAnswers | undefined> {
  return readCache(options.env ?? process.env)?.answers;
}

export function readCache(env: Environment): Cached | undefined {
  const { format, words, fetchedAt, source, etag, lastModified } = readJson(cachePath(env));
  if (format !== FORMAT || typeof source !== "string" || !isAnswerList(words)) return undefined;
  const time = new Date(typeof fetchedAt === "string" ? fetchedAt : Number.NaN);
  if (Number.isNaN(time.getTime())) return undefined;
  return {
    answers: { words, fetchedAt: time.toISOString(), source: printable(source) },
    etag: headerValue(etag),
    lastModified: headerValue(lastModified),
  };
}

export function writeCache(env: Environment, { answers, ...validators }: Cached): void {
  replaceFile(cachePath(env), { format: FORMAT, ...validators, ...answers });
  rmSync(failurePath(env), { force: true });
}

export function readFailure(env: Environment): Failure | undefined {
  const { source, reason, retryAt } = readJson(failurePath(env));
  const whole =
    typeof source === "string" && typeof reason === "string" && typeof retryAt === "number";
  return whole ? { source, reason: printable(reason), retryAt } : undefined;
}

export function writeFailure(env: Environment, failure: Failure): void {
  try {
    replaceFile(failurePath(env), failure);
  } catch {
    // With nowhere to write, the only cost is that the next game tries again.
  }
}

function isAnswerList(words: unknown): words is string[] {
  return (
    Array.isArray(words) &&
    words.length >= FEWEST_ANSWERS &&
    words.every((word) => typeof word === "string" && /^[a-z]{5}$/.test(word))
  );
}

function headerValue(value: unknown): string | undefined {
  return typeof value === "string" && /^[ -~]{1,200}$/.test(value) ? value : undefined;
}

function readJson(path: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(path, "utf8")) };
  } catch {
    return {};
  }
}

/** Synchronous, so that `process.exit` cannot fall between the write and the rename. */
function replaceFile(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    writeFileSync(draft, `${JSON.stringify(value)}\n`, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
