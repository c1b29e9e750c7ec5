import { type Day, dailiesOf, type Summary } from "@wordie/core";
import { figuresOf, type PlayerGame } from "@wordie/play";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { spellDay } from "../../ui/spell-day.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** The rest are under Statistics. */
const MOST_UNFINISHED = 5;

function linksIn(summaries: readonly Summary[], game: PlayerGame, today: Day) {
  const daily = dailiesOf(summaries, game.rules.game, game.rules.language?.code).get(today);
  const unfinished = figuresOf(t, summaries, game.rules.game, today)
    .unfinished.filter(({ counts }) => counts)
    .slice(0, MOST_UNFINISHED)
    .map(({ id, mode, day, daily }) => {
      const when = spellDay(t, daily ?? day, { day: "numeric", month: "short" });
      return { id, label: t.siteGame.others.resume({ mode: t.records.mode[mode](), day: when }) };
    });
  const over = daily && daily.status !== "playing";
  return over ? [{ id: daily.id, label: t.siteGame.others.today() }, ...unfinished] : unfinished;
}

interface OtherGamesProps {
  game: PlayerGame;
  /** The records are read only once the game itself has all that it needs. */
  ready: boolean;
  today: Day;
  onResume(id: string): void;
}

/** Today's result and the unfinished games, each one tap away. */
export function OtherGames({ game, ready, today, onResume }: OtherGamesProps) {
  const links = useLoaded(ready && `${game.id} ${today}`, async () => {
    const { summaries } = await platform.archive.catalog();
    return linksIn(summaries, game, today);
  })?.filter(({ id }) => id !== game.id);
  if (!links?.length) return null;
  return (
    <nav aria-label={t.siteGame.others.all()}>
      {links.map(({ id, label }) => (
        <Button key={id} onClick={() => onResume(id)}>
          {label}
        </Button>
      ))}
    </nav>
  );
}
