import { join } from "node:path";
import { maskControls } from "../coded.ts";
import { readFields, replaceFile } from "./cache-files.ts";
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

export const FEWEST_ANSWERS = 100;
const FORMAT = 1;

export const cachePath = (env: Environment) => join(folders(env).cache, "past-answers.json");

/** The cached past answers, or nothing if there are none or they are damaged. */
export async function readPastAnswers(
  options: { env?: Environment | undefined } = {},
): Promise<PastAnswers | undefined> {
  return readCache(options.env ?? process.env)?.answers;
}

export function readCache(env: Environment): Cached | undefined {
  const { format, words, fetchedAt, source, etag, lastModified } = readFields(cachePath(env));
  if (format !== FORMAT || typeof source !== "string" || !isAnswerList(words)) return undefined;
  const time = new Date(typeof fetchedAt === "string" ? fetchedAt : Number.NaN);
  if (Number.isNaN(time.getTime())) return undefined;
  return {
    answers: { words, fetchedAt: time.toISOString(), source: maskControls(source) },
    etag: headerValue(etag),
    lastModified: headerValue(lastModified),
  };
}

export function writeCache(env: Environment, { answers, ...validators }: Cached): void {
  replaceFile(cachePath(env), { format: FORMAT, ...validators, ...answers });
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
