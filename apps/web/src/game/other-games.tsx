import type { Day } from "@wordie/core";
import { siteGameText } from "@wordie/messages";
import type { Shown } from "@wordie/play";
import { room } from "../site/room.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

interface OtherGamesProps {
  shown: Shown;
  /** The records are read only once the game itself has all that it needs. */
  ready: boolean;
  today: Day;
  onResume(id: string): void;
}

/** Today's result and the unfinished games, each one tap away. */
export function OtherGames({ shown, ready, today, onResume }: OtherGamesProps) {
  const links = useLoaded(ready && `${shown.id} ${today}`, async () => {
    const { summaries } = await room.archive.catalog();
    const more = summaries.length > 0 && (await import("./other-links.ts").catch(() => {}));
    return more ? more.linksIn(summaries, shown, today) : [];
  })?.filter(({ id }) => id !== shown.id);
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
