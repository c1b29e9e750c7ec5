import { join } from "node:path";
import { type Coded, coded, maskControls } from "../coded.ts";
import { type Environment, folders } from "../system/environment.ts";
import { rootCause } from "../system/error-causes.ts";
import { readFields, replaceFile } from "./cache-files.ts";
import { type AnswersByDay, isWordleDay, lastDayOver, reachOf } from "./days-covered.ts";

/** What lets the next request ask only for a changed page. */
export interface Validators {
  readonly etag?: string | undefined;
  readonly lastModified?: string | undefined;
}

export interface Cached extends Validators {
  /** Every word that a page has listed: the last page's in its order, then those that it lost. */
  readonly listed: readonly string[];
  /** How many words the last page had: 0 if none has been read, and the days are all there is. */
  readonly pageCount: number;
  readonly fetchedAt: string;
  readonly source: string;
  readonly days: AnswersByDay;
  /** When the dated source last gave a day, in milliseconds since 1970. */
  readonly datedAt: number;
}

/** The answers in hand, which are good even if they could not be written. */
export interface Kept {
  readonly cached: Cached;
  readonly saveError?: Coded | undefined;
}

export const FEWEST_ANSWERS = 100;
const FORMAT = 1;

export const cachePath = (env: Environment) => join(folders(env).cache, "past-answers.json");

/** The cache, or nothing if there is none or its words are damaged. */
export function readCache(env: Environment): Cached | undefined {
  const { format, words, fetchedAt, source, ...more } = readFields(cachePath(env));
  if (format !== FORMAT || typeof source !== "string") return undefined;
  const hasPage = more.pageCount !== 0;
  if (!Array.isArray(words) || words.length < (hasPage ? FEWEST_ANSWERS : 1)) return undefined;
  const time = new Date(typeof fetchedAt === "string" ? fetchedAt : Number.NaN);
  if (!words.every(isAnswer) || Number.isNaN(time.getTime())) return undefined;
  const count = (value: unknown) => {
    if (!hasPage) return 0;
    return Number(value) >= FEWEST_ANSWERS ? Math.min(Number(value), words.length) : words.length;
  };
  const days = Object.entries({ ...(more.days as object) }).filter(
    ([day, word]) => isWordleDay(day) && isAnswer(word),
  );
  const dated = new Set(days.map(([, word]) => word));
  return {
    // A word whose day is damaged stays, though no page listed it.
    listed: words.filter((word, at) => at < count(more.listedCount) || !dated.has(word)),
    pageCount: count(more.pageCount),
    fetchedAt: time.toISOString(),
    source: maskControls(source),
    days: Object.fromEntries(days) as AnswersByDay,
    datedAt: Number(more.datedAt) || 0,
    etag: headerValue(more.etag),
    lastModified: headerValue(more.lastModified),
  };
}

/** What the dated source starts from when no page has been read. */
export function withoutPage(source: string): Cached {
  const fetchedAt = new Date().toISOString();
  return { listed: [], pageCount: 0, fetchedAt, source, days: {}, datedAt: 0 };
}

export function keep(env: Environment, cached: Cached): Kept {
  const { listed, ...rest } = cached;
  // The dated words are written here too, so that they outlive damage to their days.
  const words = everyAnswer(listed, cached.days);
  try {
    replaceFile(cachePath(env), { format: FORMAT, ...rest, listedCount: listed.length, words });
    return { cached };
  } catch (error) {
    const saveError = coded("answers-not-saved", { path: cachePath(env), cause: rootCause(error) });
    return { cached, saveError };
  }
}

/** The listed words, and then those known only by their day, oldest first. */
function everyAnswer(listed: readonly string[], days: AnswersByDay): string[] {
  const dated = Object.keys(days).sort();
  return [...new Set([...listed, ...dated.flatMap((day) => days[day] ?? [])])];
}

export function isAnswer(word: unknown): word is string {
  return typeof word === "string" && /^[a-z]{5}$/.test(word);
}

function headerValue(value: unknown): string | undefined {
  return typeof value === "string" && /^[ -~]{1,200}$/.test(value) ? value : undefined;
}

export interface PastAnswers {
  /** Distinct five-letter words in lower case: the page's in its order, then all others known. */
  readonly words: readonly string[];
  /** When the page was last fetched or found unchanged, in ISO 8601. Without one, the first day. */
  readonly fetchedAt: string;
  /** The page's address or saved file. Without one, the dated source's address. */
  readonly source: string;
}

export interface KnownAnswers extends PastAnswers {
  /** The day, as YYYY-MM-DD, after which `words` may lack answers. It errs on the early side. */
  readonly reach: string;
  /** The answer of each day that the dated source gave, oldest first. Some may be after `reach`. */
  readonly days: Readonly<Record<string, string>>;
}

/** The cached past answers, or nothing if there are none or they are damaged. */
export async function readPastAnswers(
  options: { env?: Environment | undefined } = {},
): Promise<KnownAnswers | undefined> {
  const cached = readCache(options.env ?? process.env);
  return cached && knownAnswers(cached);
}

export function knownAnswers(cached: Cached): KnownAnswers {
  const { listed, pageCount, fetchedAt, source, days: stored } = cached;
  // A clock that ran ahead may have fetched a day that is still being played.
  const last = lastDayOver(Date.now());
  const over = Object.entries(stored).filter(([day]) => day <= last);
  const days = Object.fromEntries(over.sort(([a], [b]) => (a < b ? -1 : 1)));
  const readAt = Math.min(Date.parse(fetchedAt), Date.now());
  const reach = reachOf(new Set(pageCount > 0 ? listed : []), readAt, days);
  return { words: everyAnswer(listed, days), fetchedAt, source, reach, days };
}

/** The part of a `Shelf` that gives the cached past answers. It never uses the network. */
export const pastAnswersShelf = {
  loadPast: async () => (await readPastAnswers())?.words,
  async loadPastDays() {
    const past = await readPastAnswers();
    return past && { through: isWordleDay(past.reach) ? past.reach : undefined, days: past.days };
  },
};
