import type { GameName, Streak } from "@wordie/core";
import { presetOf } from "@wordie/core/rules";
import { decimal, nameOfGame, percent, resultsText, spellDay } from "@wordie/messages";
import { siteStatsText } from "@wordie/messages/site";
import type { ResultFigures } from "@wordie/play/results";
import type { Figures } from "@wordie/play/stats";
import { hrefOf } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";
import { LinkButton } from "./button.tsx";
import { Headlines, Note } from "./panel.tsx";
import { Bars } from "./table.tsx";

const counted = (count: number) => count.toLocaleString(t.locale);

function streak(name: string, { current, best }: Streak) {
  return { name, value: counted(current), note: siteStatsText(t).best({ count: counted(best) }) };
}

function counts({ played, won }: Figures | ResultFigures) {
  return [
    {
      name: siteStatsText(t).played(),
      value: counted(played),
      note: siteStatsText(t).lost({ count: played - won }),
    },
    {
      name: siteStatsText(t).won(),
      value: counted(won),
      note: played ? percent(t, won / played) : siteStatsText(t).noneYet(),
    },
  ];
}

function Spread({ game, bars }: { game: GameName; bars: Figures["bars"] }) {
  if (bars.length === 0) return null;
  return (
    <Bars
      caption={siteStatsText(t).spread[presetOf(game).kind]()}
      bars={bars.map(({ label, wins, share }) => ({ name: label, share, value: counted(wins) }))}
    />
  );
}

export function PlayLink({ game }: { game: GameName }) {
  return (
    <LinkButton variant="primary" href={hrefOf(game)}>
      {siteStatsText(t).play({ game: nameOfGame(t, game) })}
    </LinkButton>
  );
}

export function TallyOf({ game, figures }: { game: GameName; figures: Figures }) {
  const { played, winsInARow, dayStreak, average, bars } = figures;
  return (
    <>
      <Headlines
        figures={[
          ...counts(figures),
          streak(siteStatsText(t).winsInARow(), winsInARow),
          streak(siteStatsText(t).dayStreak(), dayStreak),
        ]}
      />
      <Spread game={game} bars={bars} />
      {average !== null && (
        <Note>{resultsText(t).averageOf({ ...presetOf(game), average: decimal(t, average) })}</Note>
      )}
      {played === 0 && <PlayLink game={game} />}
    </>
  );
}

export function ResultTally({ figures }: { figures: ResultFigures }) {
  const { average, dayStreak, bars, totals } = figures;
  const mean = {
    name: resultsText(t).site.average(),
    value: average === null ? "–" : decimal(t, average),
    note: resultsText(t).site.perWin(),
  };
  return (
    <>
      <Headlines
        figures={[...counts(figures), mean, streak(siteStatsText(t).dayStreak(), dayStreak)]}
      />
      <Spread game="wordie" bars={bars} />
      {totals && (
        <Note>
          {resultsText(t).withTotals({
            ...totals,
            day: spellDay(t, totals.day),
            undated: String(totals.undated),
          })}
        </Note>
      )}
    </>
  );
}
