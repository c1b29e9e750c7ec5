import { siteEndingText } from "@wordie/messages/site";
import { useEffect, useState } from "react";
import { stored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button, Dismiss } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

const STREAK_TO_LOSE = 2;

const warning = stored("wordie:warned", ({ given }) => ({ given: given === true }));

/** Firefox puts this to the player as a question, so it waits until there is a result to keep. */
let persisting: Promise<boolean> | undefined;

function askToPersist(): Promise<boolean> {
  persisting ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false);
  return persisting;
}

async function exportGames(): Promise<void> {
  const { done, problems } = await (await import("../results/backup.ts")).backUp();
  announce(done ?? problems.join(" "));
}

interface StorageWarningProps {
  streak?: number;
  /** Gives whether the browser has its own way to install. */
  onInstall(): boolean;
}

/** After a game: where the browser will not promise to keep a streak, says so, once. */
export function StorageWarning({ streak = 0, onInstall }: StorageWarningProps) {
  const persistent = useLoaded("once", askToPersist);
  const [showing, setShowing] = useState<"warning" | "instructions">();
  const atRisk = persistent === false && streak >= STREAK_TO_LOSE;
  useEffect(() => {
    if (!atRisk || warning.get().given) return;
    warning.set({ given: true });
    setShowing("warning");
  }, [atRisk]);

  if (!showing) return null;
  return (
    <div>
      <p role="status">{siteEndingText(t).keeping.warning()}</p>
      <Button onClick={exportGames}>{siteEndingText(t).keeping.export()}</Button>
      <Button onClick={() => onInstall() || setShowing("instructions")}>
        {siteEndingText(t).keeping.install()}
      </Button>
      <Dismiss onClick={() => setShowing(undefined)} />
      {showing === "instructions" && (
        <Dialog title={siteEndingText(t).keeping.title()} onClose={() => setShowing("warning")}>
          <p>{siteEndingText(t).keeping.how()}</p>
          <p>{siteEndingText(t).keeping.why()}</p>
        </Dialog>
      )}
    </div>
  );
}
