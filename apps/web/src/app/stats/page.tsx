import { sitePagesText } from "@wordie/messages";
import type { Metadata } from "next";
import { StatsPage } from "../../stats/stats-page.tsx";
import { Page } from "../../ui/page.tsx";

const { title, description, lead } = sitePagesText.stats;

export const generateMetadata = (): Metadata => ({ title: title(), description: description() });

export default function StatsRoute() {
  return (
    <Page title={title()} lead={lead()}>
      <StatsPage />
    </Page>
  );
}
