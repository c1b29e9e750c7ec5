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

/** Chromium offers its own way to install, once, soon after the page loads. */
let installer: (Event & { prompt?(): void }) | undefined;
globalThis.addEventListener?.("beforeinstallprompt", (event) => {
  installer = event;
});

async function exportGames(): Promise<void> {
  const { done, problems } = await (await import("../results/backup.ts")).backUp();
  announce(done ?? problems.join(" "));
}

/** After a game: where the browser will not promise to keep a streak, says so, once. */
export function KeepSafe({ streak = 0 }: { streak?: number }) {
  const persistent = useLoaded("once", askToPersist);
  const [showing, setShowing] = useState<"warning" | "instructions">();
  const atRisk = persistent === false && streak >= STREAK_TO_LOSE;
  useEffect(() => {
    if (!atRisk || warning.get().given) return;
    warning.set({ given: true });
    setShowing("warning");
  }, [atRisk]);

  function install() {
    if (installer?.prompt) installer.prompt();
    else setShowing("instructions");
    installer = undefined;
  }

  if (!showing) return null;
  return (
    <div>
      <p role="status">{t.siteGame.keeping.warning()}</p>
      <Button onClick={exportGames}>{t.siteGame.keeping.export()}</Button>
      <Button onClick={install}>{t.siteGame.keeping.install()}</Button>
      <Dismiss onClick={() => setShowing(undefined)} />
      {showing === "instructions" && (
        <Dialog title={t.siteGame.keeping.title()} onClose={() => setShowing("warning")}>
          <p>{t.siteGame.keeping.how()}</p>
          <p>{t.siteGame.keeping.why()}</p>
        </Dialog>
      )}
    </div>
  );
}
