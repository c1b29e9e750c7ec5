/** A room's link, and reading one or a bare code. */
import { readRoomCode } from "@wordie/core/rooms";
import { readServerUrl, serverOfLink } from "../server/index.ts";

/** `site` is where the pages are, if the server is not what serves them. */
export function roomLink(code: string, server: string, site = server): string {
  const query = new URLSearchParams({ ...(site !== server && { server }), code });
  return `${site}room/?${query}`;
}

/** The room that a code or a link names. Only a link knows its server. */
export function readInvitation(typed: string): { code: string; server?: string } | undefined {
  const [page = "", query] = typed.trim().split("#")[0]?.split("?") ?? [];
  const named = new URLSearchParams(query);
  const code = readRoomCode(query === undefined ? page : (named.get("code") ?? ""));
  if (!code || query === undefined) return code ? { code } : undefined;
  const apart = named.get("server");
  const server = apart ? readServerUrl(apart) : serverOfLink(readServerUrl(page) ?? "", "room");
  return server ? { code, server } : undefined;
}
