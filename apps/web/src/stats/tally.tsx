import type { GameName, Streak, Tally } from "@wordie/core";
import { percent } from "@wordie/core/wording";
import { presetsText, siteStatsText } from "@wordie/messages";
import { hrefOf } from "../site/routes.ts";
import { type Bar, Bars } from "../ui/bars.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Figures } from "../ui/panel.tsx";

/** Empty bars fill the gaps up to here. Past it, only the counts that happened are drawn. */
const FILLED_UP_TO = 12;

const counted = (count: number) => count.toLocaleString("en");

function barsOf(spread: Tally["spread"], fewest: number): Bar[] {
  const taken = Object.keys(spread).map(Number);
  const last = Math.min(FILLED_UP_TO, Math.max(5, ...taken));
  const filled = Array.from({ length: last - fewest + 1 }, (_, i) => fewest + i);
  const most = Math.max(...Object.values(spread));
  return [...new Set([...filled, ...taken])].map((turns) => {
    const wins = spread[turns] ?? 0;
    return { name: String(turns), share: wins / most, value: counted(wins) };
  });
}

function streak(name: string, { current, best }: Streak) {
  return { name, value: counted(current), note: siteStatsText.best({ count: counted(best) }) };
}

export function TallyOf({ game, tally }: { game: GameName; tally: Tally }) {
  const { played, won, winsInARow, dayStreak, spread } = tally;
  const hangman = game === "hangman";
  return (
    <>
      <Figures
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
          caption={siteStatsText.spread[hangman ? "hangman" : "words"]()}
          bars={barsOf(spread, hangman ? 0 : 1)}
        />
      )}
      {played === 0 && (
        <LinkButton variant="primary" href={hrefOf(game)}>
          {siteStatsText.play({ game: presetsText[game].title() })}
        </LinkButton>
      )}
    </>
  );
}
