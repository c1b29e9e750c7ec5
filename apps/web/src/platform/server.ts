/** Which server this site uses for rooms, sync and groups. Call these only in a browser. */
import { readServerUrl } from "@wordie/play/server";
import { pathTo } from "./routes.ts";

/** Where these pages are, ending in a slash. */
export const siteUrl = () => location.origin + pathTo("");

/**
 * The server that served this page, which marks it so; else the one named at build time. Nothing
 * on a plain static host. It makes no request.
 */
export function siteServer(): string | undefined {
  const mark = document.querySelector<HTMLMetaElement>("meta[name=wordie-server]");
  return mark ? location.origin + mark.content : readServerUrl(process.env.SERVER_URL ?? "");
}
