import { useSyncExternalStore } from "react";

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** A parameter in the address's fragment, which is never sent to the host. */
export function useFragment(name: string): string | null {
  const read = () => new URLSearchParams(location.hash.slice(1)).get(name);
  return useSyncExternalStore(onHashChange, read, () => null);
}
