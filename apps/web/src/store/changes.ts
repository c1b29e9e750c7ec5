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

export function announceChange(id?: string): void {
  shared()?.postMessage(id);
}

/** Hears of each game that another tab saves; of an import, with no id. Returns a way to stop. */
export function onRecordsChange(listener: (id: string | undefined) => void): () => void {
  const hear = ({ data }: MessageEvent) => listener(typeof data === "string" ? data : undefined);
  shared()?.addEventListener("message", hear);
  return () => shared()?.removeEventListener("message", hear);
}
