import { LeaguePage } from "../../league/league-page.tsx";
import { metadataOf } from "../../site/headings.ts";
import { RoutePage } from "../../site/route-page.tsx";

export const metadata = metadataOf("league");

export default function LeagueRoute() {
  return (
    <RoutePage route="league">
      <LeaguePage />
    </RoutePage>
  );
}
