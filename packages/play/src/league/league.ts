import { quoted } from "@wordie/core";
import { type League, leagueOf, type Period } from "@wordie/core/league";
import { dayOfWordle } from "@wordie/core/results";
import { coded, inputError, type Translator } from "@wordie/messages";
import { ReadingError } from "@wordie/readers/history";
import type { History } from "../results/history.ts";

/** The family table. Throws if no result has a name. */
export function leagueIn(
  t: Translator,
  { posts, problems }: History,
): League & { problems: string[] } {
  const named = posts.flatMap(({ name, number, won, turns }) =>
    name ? { name, day: dayOfWordle(number), won, turns } : [],
  );
  if (named.length === 0) {
    const why = posts.length > 0 ? t.imports.noNames() : problems[0];
    throw new ReadingError("bad-history", why ?? coded("imports.noResults"));
  }
  const count = posts.length - named.length;
  const unnamed = count > 0 ? [t.imports.unnamed({ count })] : [];
  return { ...leagueOf(named), problems: [...problems, ...unnamed] };
}

/** One month of a league, as `YYYY-MM`, or all of it. */
export function periodIn(league: League, month?: string): Period {
  const period = month === undefined ? league : league.months.find((one) => one.month === month);
  if (period) return period;
  const [first, last] = [league.from.slice(0, 7), league.to.slice(0, 7)];
  throw inputError(
    "bad-option",
    coded("league.noSuchMonth", { month: quoted(month ?? ""), first, last }),
  );
}
