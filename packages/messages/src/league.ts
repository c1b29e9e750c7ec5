import { LOSS_COUNTS, type Period } from "@wordie/core/internal";
import { leagueText as text } from "../generated/index.js";
import { decimal } from "./numbers.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_SHARED = 30;

/** The table as a message. It has no columns, which a chat's font would not keep in line. */
export function shareOfPeriod(period: Period): string {
  const { players } = period;
  const lines = players.slice(0, MOST_SHARED).map(({ score, dayStreak, regular, ...player }) => {
    const rank = players.findIndex((other) => other.score === score && other.regular === regular);
    const place = (regular && MEDALS[rank]) || `${rank + 1}.`;
    return text.share.line({ ...player, ...dayStreak, place, score: decimal(score) });
  });
  const heading = text.share.heading({ period: text.span(period) });
  return [heading, ...lines, text.share.footing({ loss: LOSS_COUNTS })].join("\n");
}
