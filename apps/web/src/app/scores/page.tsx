import { siteContestsText } from "@wordie/messages";
import type { Metadata } from "next";
import { ScoresPage } from "../../challenges/scores-page.tsx";
import { Page } from "../../ui/page.tsx";

const { title, description } = siteContestsText.page;

export const generateMetadata = (): Metadata => ({ title: title(), description: description() });

export default function ScoresRoute() {
  return (
    <Page title={title()} lead={description()}>
      <ScoresPage />
    </Page>
  );
}
