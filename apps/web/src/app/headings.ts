import type { GameName } from "@wordie/core";
import { leagueText, practiceText } from "@wordie/messages";
import {
  siteChallengesText,
  siteCoachText,
  siteFriendsText,
  siteMenuText,
  siteOpenersText,
} from "@wordie/messages/site";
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
  const scores = siteChallengesText(t).page;
  const { sync } = siteMenuText(t);
  const headings: Record<PageRoute, Heading> = {
    coach: {
      title: t.site.tool.coach,
      lead: siteCoachText(t).lead,
      description: siteCoachText(t).lead,
    },
    friends: {
      title: t.site.tool.friends,
      lead: siteFriendsText(t).lead,
      description: siteFriendsText(t).lead,
    },
    group: t.sitePages.group,
    league: leagueText(t),
    missing: t.sitePages.missing,
    openers: siteOpenersText(t).page,
    practice: { title: practiceText(t).title, description: practiceText(t).description },
    review: t.sitePages.review,
    room: t.sitePages.room,
    scores: { ...scores, lead: scores.description },
    solve: t.sitePages.solve,
    stats: t.sitePages.stats,
    sync: { ...sync, lead: sync.description },
  };
  return headings[route];
}

export function metadataOf(route: PageRoute) {
  const { title, description } = headingOf(route);
  return { title: title(), ...(description && { description: description() }) };
}
