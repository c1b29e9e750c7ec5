import { metadataOf } from "../site/headings.ts";
import { MissingPage } from "../site/missing-page.tsx";
import { RoutePage } from "../site/route-page.tsx";

export const metadata = metadataOf("missing");

export default function MissingRoute() {
  return (
    <RoutePage route="missing">
      <MissingPage />
    </RoutePage>
  );
}
