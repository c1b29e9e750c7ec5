import type { GameName, Streak } from "@wordie/core";
import { presetOf } from "@wordie/core/internal";
import {
  decimal,
  elsewhereText,
  locale,
  nameOfGame,
  percent,
  siteStatsText,
} from "@wordie/messages";
import type { Figures } from "@wordie/play";
import type { Elsewhere } from "@wordie/play/results";
import { hrefOf } from "../site/routes.ts";
import { spellDay } from "../site/spell-day.ts";
import { Bars } from "../ui/bars.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Headlines, Note } from "../ui/panel.tsx";

const counted = (count: number) => count.toLocaleString(locale());

function streak(name: string, { current, best }: Streak) {
  return { name, value: counted(current), note: siteStatsText.best({ count: counted(best) }) };
}

function counts({ played, won }: Figures | Elsewhere) {
  return [
    {
      name: siteStatsText.played(),
      value: counted(played),
      note: siteStatsText.lost({ count: played - won }),
    },
    {
      name: siteStatsText.won(),
      value: counted(won),
      note: played ? percent(won / played) : siteStatsText.noneYet(),
    },
  ];
}

function Spread({ game, bars }: { game: GameName; bars: Figures["bars"] }) {
  if (bars.length === 0) return null;
  return (
    <Bars
      caption={siteStatsText.spread[presetOf(game).kind]()}
      bars={bars.map(({ label, wins, share }) => ({ name: label, share, value: counted(wins) }))}
    />
  );
}

export function TallyOf({ game, figures }: { game: GameName; figures: Figures }) {
  const { played, winsInARow, dayStreak, average, bars } = figures;
  return (
    <>
      <Headlines
        figures={[
          ...counts(figures),
          streak(siteStatsText.winsInARow(), winsInARow),
          streak(siteStatsText.dayStreak(), dayStreak),
        ]}
      />
      <Spread game={game} bars={bars} />
      {average !== null && (
        <Note>{elsewhereText.averageOf({ ...presetOf(game), average: decimal(average) })}</Note>
      )}
      {played === 0 && (
        <LinkButton variant="primary" href={hrefOf(game)}>
          {siteStatsText.play({ game: nameOfGame(game) })}
        </LinkButton>
      )}
    </>
  );
}

export function TallyElsewhere({ figures }: { figures: Elsewhere }) {
  const { average, dayStreak, bars, totals } = figures;
  const mean = {
    name: elsewhereText.site.average(),
    value: average === null ? "–" : decimal(average),
    note: elsewhereText.site.perWin(),
  };
  return (
    <>
      <Headlines
        figures={[...counts(figures), mean, streak(siteStatsText.dayStreak(), dayStreak)]}
      />
      <Spread game="wordie" bars={bars} />
      {totals && (
        <Note>
          {elsewhereText.withTotals({
            ...totals,
            day: spellDay(totals.day),
            undated: String(totals.undated),
          })}
        </Note>
      )}
    </>
  );
}
