import { siteText } from "@wordie/messages";
import { type ComponentType, lazy, Suspense } from "react";
import { Dialog } from "./dialog.tsx";

function Unavailable({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={siteText.notLoaded.title()} onClose={onClose}>
      <p>{siteText.notLoaded.advice()}</p>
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
