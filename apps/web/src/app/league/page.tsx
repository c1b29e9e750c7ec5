import { leagueText } from "@wordie/messages";
import type { Metadata } from "next";
import { LeaguePage } from "../../league/league-page.tsx";
import { Page } from "../../ui/page.tsx";

const { title, description, lead } = leagueText;

export const generateMetadata = (): Metadata => ({ title: title(), description: description() });

export default function LeagueRoute() {
  return (
    <Page title={title()} lead={lead()}>
      <LeaguePage />
    </Page>
  );
}
