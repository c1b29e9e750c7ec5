import { type LeaguePlayer, type Period, titleOfLeagueGame } from "@wordie/core/league";
import { leagueText } from "../generated/common/areas.js";
import { decimal } from "./formats.ts";
import type { Translator } from "./translator.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_SHARED = 30;

export function headingOfPeriod(t: Translator, { game, from, to }: Period): string {
  const period = from === to ? from : leagueText(t).span({ from, to });
  return leagueText(t).share.heading({ game: titleOfLeagueGame(game), period });
}

/** A player's skill and luck, each a dash if the coach has graded none of their games. */
export function gradesOfPlayer(
  t: Translator,
  { skill, luck }: Pick<LeaguePlayer, "skill" | "luck">,
): [skill: string, luck: string] {
  const signed = (figure: number) =>
    (figure >= 0.005 ? "+" : figure <= -0.005 ? "-" : "") + decimal(t, Math.abs(figure));
  return [
    skill === undefined ? "-" : decimal(t, skill, 0),
    luck === undefined ? "-" : signed(luck),
  ];
}

/** The table as a message. It has no columns, which a chat's font would not keep in line. */
export function shareOfPeriod(t: Translator, period: Period): string {
  const { players } = period;
  const lines = players.slice(0, MOST_SHARED).map(({ score, dayStreak, regular, ...player }) => {
    const rank = players.findIndex((other) => other.score === score && other.regular === regular);
    const place = (regular && MEDALS[rank]) || `${rank + 1}.`;
    return leagueText(t).share.line({ ...player, ...dayStreak, place, score: decimal(t, score) });
  });
  return [headingOfPeriod(t, period), ...lines, leagueText(t).share.footing(period)].join("\n");
}
