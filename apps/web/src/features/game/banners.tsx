import { type Day, dailiesOf } from "@wordie/core";
import { describeNote } from "@wordie/messages";
import type { GameState, PlayerGame } from "@wordie/play/game";
import { useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button, Dismiss } from "../../ui/button.tsx";
import { lazyDialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { HandIn } from "../challenges/hand-in.tsx";
import { useOffer } from "../settings/language-offers.tsx";
import styles from "./banners.module.css";
import type { Alert } from "./events.ts";
import type { Daily } from "./use-daily.ts";

/** Chromium offers its own way to install, once, soon after the page loads. */
let installer: (Event & { prompt?(): void }) | undefined;
globalThis.addEventListener?.("beforeinstallprompt", (event) => {
  installer = event;
});

/** Gives whether the browser took over. */
function promptToInstall(): boolean {
  const prompted = !!installer?.prompt;
  installer?.prompt?.();
  installer = undefined;
  return prompted;
}

const loadUnfinished = () => import("./unfinished-games.tsx");
const UnfinishedGames = lazyDialog(async () => (await loadUnfinished()).UnfinishedGames);

interface OtherGamesProps {
  game: PlayerGame;
  /** The records are read only once the game itself has all that it needs. */
  ready: boolean;
  today: Day;
  onResume(id: string): void;
}

/** Today's result, and one entry for the unfinished games, which leads straight to an only one. */
function OtherGames({ game, ready, today, onResume }: OtherGamesProps) {
  const [listing, setListing] = useState(false);
  const found = useLoaded(ready && `${game.id} ${today}`, async () => {
    const { summaries } = await platform.archive.catalog();
    const isAny = summaries.some(({ id, status }) => status === "playing" && id !== game.id);
    const lister = isAny ? await loadUnfinished().catch(() => undefined) : undefined;
    return {
      daily: dailiesOf(summaries, game.rules.game, game.rules.language?.code).get(today),
      unfinished: lister?.unfinishedIn(summaries, game.rules.game, today) ?? [],
    };
  });
  const daily = found?.daily;
  const result = daily && daily.status !== "playing" && daily.id !== game.id && daily;
  const unfinished = found?.unfinished.filter(({ id }) => id !== game.id) ?? [];
  const [first, another] = unfinished;
  if (!result && !first) return null;
  return (
    <>
      <nav aria-label={t.siteGame.others.all()}>
        {result && <Button onClick={() => onResume(result.id)}>{t.siteGame.others.today()}</Button>}
        {first && (
          <Button onClick={() => (another ? setListing(true) : onResume(first.id))}>
            {t.siteGame.others.unfinished({ count: unfinished.length })}
          </Button>
        )}
      </nav>
      {listing && (
        <UnfinishedGames games={unfinished} onResume={onResume} onClose={() => setListing(false)} />
      )}
    </>
  );
}

interface BannersProps {
  state: GameState;
  daily: Daily;
  alert?: Alert;
  codeOfSet(): string | undefined;
  onDismiss(): void;
  onResume(id: string): void;
}

/** Above the board: a problem, the new day's puzzle, a challenge's clue, and the way to other games. */
export function Banners({ state, daily, alert, codeOfSet, onDismiss, onResume }: BannersProps) {
  const { game, notes, ready } = state;
  const offer = useOffer(ready);
  const warning = useLoaded(game?.finished && "warning", () =>
    import("./storage-warning.tsx").catch(() => undefined),
  );
  const overnight = game && !game.finished && game.day < daily.today;
  return (
    <div className={styles.banners}>
      {alert && (
        <div className={alert.problem ? styles.problem : undefined}>
          <p role={alert.problem ? "alert" : "status"}>{alert.text}</p>
          <Dismiss onClick={onDismiss} />
        </div>
      )}
      {offer}
      {overnight && daily.offered && (
        <div>
          <p role="status">{t.siteGame.newDaily()}</p>
          <Button variant="primary" onClick={daily.play}>
            {t.siteGame.playToday()}
          </Button>
          <Dismiss onClick={daily.decline} />
        </div>
      )}
      {game?.finished && warning && (
        <warning.StorageWarning streak={daily.streak} onInstall={promptToInstall} />
      )}
      {notes.map((note) => (
        <div key={describeNote(t, note)}>
          <p>{describeNote(t, note)}</p>
          {note.kind === "set" && <HandIn game={game} codeOfSet={codeOfSet} />}
        </div>
      ))}
      {game && <OtherGames game={game} ready={ready} today={daily.today} onResume={onResume} />}
    </div>
  );
}
