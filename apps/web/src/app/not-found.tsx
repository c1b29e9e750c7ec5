import type { Metadata } from "next";
import { hrefOf } from "../site/routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { Row } from "../ui/row.tsx";

export const metadata: Metadata = { title: "No such page" };

export default function NotFound() {
  return (
    <Page title="No such page" lead="The address may be mistyped, or cut short.">
      <Row letters="lost" marks="BYBB" />
      <p>
        <LinkButton variant="primary" href={hrefOf("wordie")}>
          Play Wordie
        </LinkButton>
      </p>
    </Page>
  );
}
