import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { backOff, forgetFailure, sourceName } from "./back-off.ts";
import { isAnswer, type Kept, keep, readCache } from "./cache.ts";
import { missingDays } from "./days-covered.ts";
import type { Fetching } from "./download.ts";

interface Walk extends Omit<Fetching, "onRetryAfter"> {
  /** The address of one day's answer, with `{date}` for the day. */
  readonly url: string;
  readonly mostRequests: number;
}

const MAX_REPLY_BYTES = 1_000_000;
/** A source that is slow, though never too slow for one day, is left for the next time. */
const LONGEST_WALK = 120_000;

/**
 * Asks for the missing days one at a time, the latest first, so that walks in turn date them all.
 * It saves each day as it comes and stops at the first failure, which it gives as `problem`.
 */
export async function fillDays(start: Kept, walk: Walk): Promise<Kept & { problem?: WordsError }> {
  const { env, url } = walk;
  const deadline = performance.now() + LONGEST_WALK;
  let [kept, retryAfter] = [start, 0];
  const onRetryAfter = (wait: number) => {
    retryAfter = wait;
  };
  for (const day of missingDays(start.cached.days).slice(0, walk.mostRequests)) {
    if (performance.now() > deadline) break;
    // Another process may have fetched it since the walk began.
    if (kept.cached.days[day]) continue;
    let word: string;
    try {
      word = await fetchAnswer(day, url, { ...walk, onRetryAfter });
    } catch (cause) {
      if (!(cause instanceof WordsError)) throw cause;
      const why = coded("day-not-fetched", { day, reason: cause.coded });
      backOff(env, "dated", url, why, retryAfter);
      return { ...kept, problem: new WordsError(cause.code, why, { cause }) };
    }
    // Read again, since another process may have written it during the download.
    const now = (kept.saveError ? undefined : readCache(env)) ?? kept.cached;
    const days = { ...kept.cached.days, ...now.days, [day]: word };
    kept = keep(env, { ...now, days, datedAt: Date.now() });
  }
  forgetFailure(env, "dated");
  return kept;
}

async function fetchAnswer(day: string, url: string, fetching: Fetching): Promise<string> {
  if (!url.includes("{date}")) {
    throw new WordsError("bad-url", coded("no-date-in-url", { address: sourceName(url) }));
  }
  const { download } = await import("./download.ts");
  const wanted = { accept: "application/json", limit: MAX_REPLY_BYTES };
  const { bytes } = await download(url.replaceAll("{date}", day), { ...fetching, ...wanted });
  const { solution, print_date } = fieldsIn(bytes);
  const word = typeof solution === "string" && /^[a-z]+$/i.test(solution) && solution.toLowerCase();
  // A reply for another day may be today's, so none of it is kept or shown.
  if (isAnswer(word) && print_date === day) return word;
  throw new WordsError("no-answers", coded("not-that-day"));
}

function fieldsIn(json: Uint8Array | undefined): Record<string, unknown> {
  try {
    return { ...JSON.parse(new TextDecoder().decode(json)) };
  } catch {
    return {};
  }
}
