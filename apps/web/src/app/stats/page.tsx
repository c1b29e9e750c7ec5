import { StatsPage } from "../../features/stats/stats-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("stats");

export default function StatsRoute() {
  return (
    <RoutePage route="stats">
      <StatsPage />
    </RoutePage>
  );
}
