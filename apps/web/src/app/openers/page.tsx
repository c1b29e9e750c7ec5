import { OpenersPage } from "../../openers/openers-page.tsx";
import { metadataOf } from "../../site/headings.ts";
import { RoutePage } from "../../site/route-page.tsx";

export const metadata = metadataOf("openers");

export default function OpenersRoute() {
  return (
    <RoutePage route="openers">
      <OpenersPage />
    </RoutePage>
  );
}
