import { siteText, siteCoachText as text } from "@wordie/messages";
import type { Metadata } from "next";
import { CoachDoor } from "../../bringing/coach-door.tsx";
import { COACHING, hrefOf } from "../../site/routes.ts";
import { LinkList } from "../../ui/link-list.tsx";
import { Page } from "../../ui/page.tsx";

export const generateMetadata = (): Metadata => ({
  title: siteText.tool.coach(),
  description: text.lead(),
});

export default function CoachRoute() {
  const links = COACHING.map((route) => ({
    href: hrefOf(route),
    name: text[route].name(),
    purpose: text[route].purpose(),
  }));
  const { name, purpose } = text.insights;
  links.push({ href: `${hrefOf("stats")}#insights`, name: name(), purpose: purpose() });
  return (
    <Page title={siteText.tool.coach()} lead={text.lead()}>
      <CoachDoor />
      <LinkList links={links} />
    </Page>
  );
}
