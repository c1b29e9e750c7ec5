import type { GameName } from "@wordie/core";
import type { Route } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";

export type PageRoute = Exclude<Route, GameName> | "missing";

interface Heading {
  title(): string;
  /** Under the title. */
  lead?(): string;
  /** For search engines and links in chats. */
  description?(): string;
}

export function headingOf(route: PageRoute): Heading {
  const scores = t.siteChallenges.page;
  const headings: Record<PageRoute, Heading> = {
    coach: { title: t.site.tool.coach, lead: t.siteCoach.lead, description: t.siteCoach.lead },
    league: t.league,
    missing: t.sitePages.missing,
    openers: t.siteOpeners.page,
    practice: { title: t.practice.title, description: t.practice.description },
    review: t.sitePages.review,
    scores: { ...scores, lead: scores.description },
    solve: t.sitePages.solve,
    stats: t.sitePages.stats,
  };
  return headings[route];
}

export function metadataOf(route: PageRoute) {
  const { title, description } = headingOf(route);
  return { title: title(), ...(description && { description: description() }) };
}
