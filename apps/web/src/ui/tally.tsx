import type { GameName, Streak } from "@wordie/core";
import { presetOf } from "@wordie/core/rules";
import { decimal, nameOfGame, percent, spellDay } from "@wordie/messages";
import type { ResultFigures } from "@wordie/play/results";
import type { Figures } from "@wordie/play/stats";
import { hrefOf } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";
import { LinkButton } from "./button.tsx";
import { Headlines, Note } from "./panel.tsx";
import { Bars } from "./table.tsx";

const counted = (count: number) => count.toLocaleString(t.locale);

function streak(name: string, { current, best }: Streak) {
  return { name, value: counted(current), note: t.siteStats.best({ count: counted(best) }) };
}

function counts({ played, won }: Figures | ResultFigures) {
  return [
    {
      name: t.siteStats.played(),
      value: counted(played),
      note: t.siteStats.lost({ count: played - won }),
    },
    {
      name: t.siteStats.won(),
      value: counted(won),
      note: played ? percent(t, won / played) : t.siteStats.noneYet(),
    },
  ];
}

function Spread({ game, bars }: { game: GameName; bars: Figures["bars"] }) {
  if (bars.length === 0) return null;
  return (
    <Bars
      caption={t.siteStats.spread[presetOf(game).kind]()}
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
          streak(t.siteStats.winsInARow(), winsInARow),
          streak(t.siteStats.dayStreak(), dayStreak),
        ]}
      />
      <Spread game={game} bars={bars} />
      {average !== null && (
        <Note>{t.results.averageOf({ ...presetOf(game), average: decimal(t, average) })}</Note>
      )}
      {played === 0 && (
        <LinkButton variant="primary" href={hrefOf(game)}>
          {t.siteStats.play({ game: nameOfGame(t, game) })}
        </LinkButton>
      )}
    </>
  );
}

export function ResultTally({ figures }: { figures: ResultFigures }) {
  const { average, dayStreak, bars, totals } = figures;
  const mean = {
    name: t.results.site.average(),
    value: average === null ? "–" : decimal(t, average),
    note: t.results.site.perWin(),
  };
  return (
    <>
      <Headlines figures={[...counts(figures), mean, streak(t.siteStats.dayStreak(), dayStreak)]} />
      <Spread game="wordie" bars={bars} />
      {totals && (
        <Note>
          {t.results.withTotals({
            ...totals,
            day: spellDay(t, totals.day),
            undated: String(totals.undated),
          })}
        </Note>
      )}
    </>
  );
}
