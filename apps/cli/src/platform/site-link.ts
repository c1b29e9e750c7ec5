/** An address within the site, if `WORDIE_SITE_URL` says where that is. */
export function siteLink(relative: string): string | undefined {
  const site = process.env.WORDIE_SITE_URL?.trim() ?? "";
  if (!/^https?:/i.test(site) || !URL.canParse(site)) return undefined;
  const root = new URL(site);
  if (!root.pathname.endsWith("/")) root.pathname += "/";
  return new URL(relative, root).href;
}
