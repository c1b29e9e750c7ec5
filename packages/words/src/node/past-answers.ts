import { type Cached, everyAnswer, readCache } from "./cache.ts";
import type { Environment } from "./environment.ts";
import { lastDayOver, reachOf } from "./reach.ts";

export interface PastAnswers {
  /** Distinct five-letter words in lower case: the page's in its order, then all others known. */
  readonly words: readonly string[];
  /** When the page was last fetched or found unchanged, in ISO 8601. */
  readonly fetchedAt: string;
  /** The page's address or saved file. */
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

export function knownAnswers({ listed, fetchedAt, source, days: stored }: Cached): KnownAnswers {
  // A clock that ran ahead may have fetched a day that is still being played.
  const last = lastDayOver(Date.now());
  const over = Object.entries(stored).filter(([day]) => day <= last);
  const days = Object.fromEntries(over.sort(([a], [b]) => (a < b ? -1 : 1)));
  const readAt = Math.min(Date.parse(fetchedAt), Date.now());
  const reach = reachOf(new Set(listed), readAt, days);
  return { words: everyAnswer(listed, days), fetchedAt, source, reach, days };
}
