import { type ComponentType, lazy, Suspense } from "react";
import { t } from "../platform/translator.ts";
import { Dialog } from "./dialog.tsx";

function Unavailable({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t.site.notLoaded.title()} onClose={onClose}>
      <p>{t.site.notLoaded.advice()}</p>
    </Dialog>
  );
}

/** A dialog whose code is fetched when it first opens. If that fails, the game goes on. */
export function lazyDialog<Props extends { onClose(): void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Loaded = lazy<ComponentType<Props>>(async () => ({
    default: await load().catch(() => Unavailable),
  }));
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
