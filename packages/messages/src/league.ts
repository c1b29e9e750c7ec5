import { LOSS_COUNTS, type Period } from "@wordie/core/league";
import { decimal } from "./formats.ts";
import type { Translator } from "./translator.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_SHARED = 30;

/** The table as a message. It has no columns, which a chat's font would not keep in line. */
export function shareOfPeriod(t: Translator, period: Period): string {
  const { players } = period;
  const lines = players.slice(0, MOST_SHARED).map(({ score, dayStreak, regular, ...player }) => {
    const rank = players.findIndex((other) => other.score === score && other.regular === regular);
    const place = (regular && MEDALS[rank]) || `${rank + 1}.`;
    return t.league.share.line({ ...player, ...dayStreak, place, score: decimal(t, score) });
  });
  const heading = t.league.share.heading({ period: t.league.span(period) });
  return [heading, ...lines, t.league.share.footing({ loss: LOSS_COUNTS })].join("\n");
}
