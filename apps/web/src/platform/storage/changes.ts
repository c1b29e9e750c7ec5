const CHANNEL = "wordie-records";

let channel: BroadcastChannel | undefined;

/** One channel for sending and hearing, since a channel does not hear its own messages. */
function shared(): BroadcastChannel | undefined {
  try {
    channel ??= new BroadcastChannel(CHANNEL);
  } catch {
    // Where storage is blocked this may be too, and then the tabs have nothing to share.
  }
  return channel;
}

export function announceChange(): void {
  shared()?.postMessage(undefined);
}

/** Hears whenever another tab saves or imports. Returns a way to stop. */
export function onRecordsChange(listener: () => void): () => void {
  shared()?.addEventListener("message", listener);
  return () => shared()?.removeEventListener("message", listener);
}
