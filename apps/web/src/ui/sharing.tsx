import { useEffect, useState } from "react";
import { t } from "../platform/translator.ts";
import { announce } from "./announcer.tsx";
import { Dialog } from "./dialog.tsx";

type Outcome = "shared" | "copied" | "refused";

/** How long a button says that it copied, before it has its own name again. */
const COPIED_MILLISECONDS = 5000;

async function copy(text: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    // Over plain HTTP there is no clipboard at all.
    return "refused";
  }
}

async function share(text: string): Promise<Outcome> {
  // Firefox on Android opens its sheet but drops the text.
  if (!navigator.share || /Android.+Firefox/.test(navigator.userAgent)) return copy(text);
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    return (error as Error).name === "AbortError" ? "shared" : copy(text);
  }
}

/** The share sheet, else the clipboard, else text to select: render `fallback` for the last. */
export function useSharing() {
  const [last, setLast] = useState<{ text: string; outcome: Outcome }>();
  useEffect(() => {
    if (last?.outcome !== "copied") return;
    const timer = setTimeout(() => setLast(undefined), COPIED_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [last]);
  const by = (send: typeof share) => async (text: string) => {
    const outcome = await send(text);
    setLast({ text, outcome });
    if (outcome === "copied") announce(t.siteGame.sharing.copied());
  };
  const fallback = last?.outcome === "refused" && (
    <Dialog title={t.siteGame.sharing.title()} onClose={() => setLast(undefined)}>
      <textarea
        aria-label={t.siteGame.sharing.text()}
        readOnly
        rows={Math.min(last.text.split("\n").length + 1, 12)}
        value={last.text}
        data-autofocus
        onFocus={(event) => event.target.select()}
      />
    </Dialog>
  );
  const copied = last?.outcome === "copied" ? last.text : undefined;
  return { share: by(share), copy: by(copy), copied, fallback };
}
