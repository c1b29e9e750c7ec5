import { LeaguePage } from "../../features/league/league-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("league");

export default function LeagueRoute() {
  return (
    <RoutePage route="league">
      <LeaguePage />
    </RoutePage>
  );
}
