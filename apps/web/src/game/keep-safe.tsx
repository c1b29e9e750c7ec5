import { siteGameText } from "@wordie/messages";
import { useEffect, useState } from "react";
import { stored } from "../settings/stored.ts";
import { announce } from "../ui/announcer.tsx";
import { Button, Dismiss } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

const text = siteGameText.keeping;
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
  const { done, problems } = await (await import("../site/backup.ts")).backUp();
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
      <p role="status">{text.warning()}</p>
      <Button onClick={exportGames}>{text.export()}</Button>
      <Button onClick={install}>{text.install()}</Button>
      <Dismiss onClick={() => setShowing(undefined)} />
      {showing === "instructions" && (
        <Dialog title={text.title()} onClose={() => setShowing("warning")}>
          <p>{text.how()}</p>
          <p>{text.why()}</p>
        </Dialog>
      )}
    </div>
  );
}
