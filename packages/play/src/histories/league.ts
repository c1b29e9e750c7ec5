import { WordieError } from "@wordie/core";
import {
  dayOfWordle,
  type League,
  LOSS_COUNTS,
  leagueOf,
  type Period,
  quoted,
} from "@wordie/core/internal";
import { historiesText, leagueText as text } from "@wordie/messages";
import { ReadingError } from "@wordie/readers/history";
import type { History } from "./history.ts";

/** The family table. Throws if no result has a name. */
export function leagueIn({ posts, problems }: History): League & { problems: string[] } {
  const named = posts.flatMap(({ name, number, won, turns }) =>
    name ? { name, day: dayOfWordle(number), won, turns } : [],
  );
  if (named.length === 0) {
    const why = posts.length > 0 ? historiesText.noNames() : problems[0];
    throw new ReadingError("bad-history", why ?? historiesText.noResults());
  }
  const count = posts.length - named.length;
  const unnamed = count > 0 ? [historiesText.unnamed({ count })] : [];
  return { ...leagueOf(named), problems: [...problems, ...unnamed] };
}

/** One month of a league, as `YYYY-MM`, or all of it. */
export function periodIn(league: League, month?: string): Period {
  const period = month === undefined ? league : league.months.find((one) => one.month === month);
  if (period) return period;
  const [first, last] = [league.from.slice(0, 7), league.to.slice(0, 7)];
  throw new WordieError(
    "bad-option",
    text.noSuchMonth({ month: quoted(month ?? ""), first, last }),
  );
}

const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_SHARED = 30;

/** The table as a message. It has no columns, which a chat's font would not keep in line. */
export function shareOfPeriod(period: Period): string {
  const { players } = period;
  const lines = players.slice(0, MOST_SHARED).map(({ score, dayStreak, regular, ...player }) => {
    const rank = players.findIndex((other) => other.score === score && other.regular === regular);
    const place = (regular && MEDALS[rank]) || `${rank + 1}.`;
    return text.share.line({ ...player, ...dayStreak, place, score: score.toFixed(2) });
  });
  const heading = text.share.heading({ period: text.span(period) });
  return [heading, ...lines, text.share.footing({ loss: LOSS_COUNTS })].join("\n");
}
