/** Which server a device talks to. Its address is its site's, and ends in a slash. */

/** An address as a player typed it, or nothing if it is none. A bare host of this network is HTTP. */
export function readServerUrl(text: string): string | undefined {
  const typed = text.trim();
  // One bare word is likelier a slip than a host.
  if (!/[.:]|^localhost/i.test(typed)) return undefined;
  const isNear = /^(localhost|[\d.]+|\[.*\]|[^/:]+\.local)(:|\/|$)/i.test(typed);
  try {
    const url = new URL(typed.includes("://") ? typed : `${isNear ? "http" : "https"}://${typed}`);
    if (!/^https?:$/.test(url.protocol) || url.username) return undefined;
    return url.origin + url.pathname.replace(/\/*$/, "/");
  } catch {
    return undefined;
  }
}

/** The server of a link to one of its pages, such as `sync` or `room`; else nothing. */
export function serverOfLink(link: string, page: string): string | undefined {
  const url = /^\s*https?:\/\//i.test(link) ? readServerUrl(link) : undefined;
  return url?.endsWith(`/${page}/`) ? url.slice(0, -page.length - 1) : url;
}

export const isLoopback = (server: string) =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(server).hostname);

const PATIENCE = 5000;

/** The address to put in a link for another device, or nothing if only this machine can reach it. */
export async function addressForOthers(server: string): Promise<string | undefined> {
  if (!isLoopback(server)) return server;
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const { address } = Object(await (await fetch(`${server}api/health`, { signal })).json());
    return typeof address === "string" ? readServerUrl(address) : undefined;
  } catch {
    return undefined;
  }
}
