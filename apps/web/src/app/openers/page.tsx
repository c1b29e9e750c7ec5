import { siteOpenersText } from "@wordie/messages";
import type { Metadata } from "next";
import { OpenersPage } from "../../openers/openers-page.tsx";
import { Page } from "../../ui/page.tsx";

const { title, description, lead } = siteOpenersText.page;

export const generateMetadata = (): Metadata => ({ title: title(), description: description() });

export default function OpenersRoute() {
  return (
    <Page title={title()} lead={lead()}>
      <OpenersPage />
    </Page>
  );
}
