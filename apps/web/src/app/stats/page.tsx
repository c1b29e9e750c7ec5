import { metadataOf } from "../../site/headings.ts";
import { RoutePage } from "../../site/route-page.tsx";
import { StatsPage } from "../../stats/stats-page.tsx";

export const metadata = metadataOf("stats");

export default function StatsRoute() {
  return (
    <RoutePage route="stats">
      <StatsPage />
    </RoutePage>
  );
}
