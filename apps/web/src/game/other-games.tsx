import { type Day, dailiesOf } from "@wordie/core";
import { recordsText, siteGameText } from "@wordie/messages";
import { figuresOf, type Shown } from "@wordie/play";
import { room } from "../site/room.ts";
import { spellDay } from "../site/spell-day.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

/** The rest are under Statistics. */
const MOST_UNFINISHED = 5;

interface OtherGamesProps {
  shown: Shown;
  /** The records are read only once the game itself has all that it needs. */
  ready: boolean;
  today: Day;
  onResume(id: string): void;
}

/** Today's result and the unfinished games, each one tap away. */
export function OtherGames({ shown, ready, today, onResume }: OtherGamesProps) {
  const text = siteGameText.others;
  const links = useLoaded(ready && `${shown.id} ${today}`, async () => {
    const { summaries } = await room.archive.catalog();
    const daily = dailiesOf(summaries, shown.rules.game, shown.rules.language?.code).get(today);
    const unfinished = figuresOf(summaries, shown.rules.game, today)
      .unfinished.filter(({ counts }) => counts)
      .slice(0, MOST_UNFINISHED)
      .map(({ id, mode, day, daily }) => {
        const when = spellDay(daily ?? day, { day: "numeric", month: "short" });
        return { id, label: text.resume({ mode: recordsText.mode[mode](), day: when }) };
      });
    const over = daily && daily.status !== "playing";
    return over ? [{ id: daily.id, label: text.today() }, ...unfinished] : unfinished;
  })?.filter(({ id }) => id !== shown.id);
  if (!links?.length) return null;
  return (
    <nav aria-label={text.all()}>
      {links.map(({ id, label }) => (
        <Button key={id} onClick={() => onResume(id)}>
          {label}
        </Button>
      ))}
    </nav>
  );
}
