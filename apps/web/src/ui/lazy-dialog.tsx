import { type ComponentType, lazy, Suspense } from "react";
import { Dialog } from "./dialog.tsx";

function Unavailable({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="This did not load" onClose={onClose}>
      <p>Check your connection, then reload the page. Your game will still be here.</p>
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
