import type { Day } from "@wordie/core";
import { siteGameText } from "@wordie/messages";
import type { PlayerGame } from "@wordie/play";
import { platform } from "../site/platform.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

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
    const more = summaries.length > 0 && (await import("./other-links.ts").catch(() => {}));
    return more ? more.linksIn(summaries, game, today) : [];
  })?.filter(({ id }) => id !== game.id);
  if (!links?.length) return null;
  return (
    <nav aria-label={siteGameText.others.all()}>
      {links.map(({ id, label }) => (
        <Button key={id} onClick={() => onResume(id)}>
          {label}
        </Button>
      ))}
    </nav>
  );
}
