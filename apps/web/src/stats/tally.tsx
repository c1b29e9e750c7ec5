import type { GameName, Streak } from "@wordie/core";
import { presetOf } from "@wordie/core/internal";
import { nameOfGame, percent, siteStatsText } from "@wordie/messages";
import type { Figures } from "@wordie/play";
import { hrefOf } from "../site/routes.ts";
import { Bars } from "../ui/bars.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Headlines } from "../ui/panel.tsx";

const counted = (count: number) => count.toLocaleString("en");

function streak(name: string, { current, best }: Streak) {
  return { name, value: counted(current), note: siteStatsText.best({ count: counted(best) }) };
}

export function TallyOf({ game, figures }: { game: GameName; figures: Figures }) {
  const { played, won, winsInARow, dayStreak, bars } = figures;
  return (
    <>
      <Headlines
        figures={[
          {
            name: siteStatsText.played(),
            value: counted(played),
            note: siteStatsText.lost({ count: counted(played - won) }),
          },
          {
            name: siteStatsText.won(),
            value: counted(won),
            note: played ? percent(won / played) : siteStatsText.noneYet(),
          },
          streak(siteStatsText.winsInARow(), winsInARow),
          streak(siteStatsText.dayStreak(), dayStreak),
        ]}
      />
      {won > 0 && (
        <Bars
          caption={siteStatsText.spread[presetOf(game).kind]()}
          bars={bars.map(({ label, wins, share }) => ({
            name: label,
            share,
            value: counted(wins),
          }))}
        />
      )}
      {played === 0 && (
        <LinkButton variant="primary" href={hrefOf(game)}>
          {siteStatsText.play({ game: nameOfGame(game) })}
        </LinkButton>
      )}
    </>
  );
}
