import type { GameName, Streak, Tally } from "@wordie/core";
import { percent, TITLES } from "@wordie/core/wording";
import { type Bar, Bars } from "../panels/bars.tsx";
import { Figures } from "../panels/panel.tsx";
import { hrefOf } from "../site/routes.ts";
import { LinkButton } from "../ui/button.tsx";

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
  return { name, value: counted(current), note: `best ${counted(best)}` };
}

export function TallyOf({ game, tally }: { game: GameName; tally: Tally }) {
  const { played, won, winsInARow, dayStreak, spread } = tally;
  const hangman = game === "hangman";
  return (
    <>
      <Figures
        figures={[
          { name: "Played", value: counted(played), note: `${counted(played - won)} lost` },
          { name: "Won", value: counted(won), note: played ? percent(won / played) : "none yet" },
          streak("Wins in a row", winsInARow),
          streak("Day streak", dayStreak),
        ]}
      />
      {won > 0 && (
        <Bars
          caption={`Wins by number of ${hangman ? "wrong guesses" : "guesses"}`}
          bars={barsOf(spread, hangman ? 0 : 1)}
        />
      )}
      {played === 0 && (
        <LinkButton variant="primary" href={hrefOf(game)}>{`Play ${TITLES[game]}`}</LinkButton>
      )}
    </>
  );
}
