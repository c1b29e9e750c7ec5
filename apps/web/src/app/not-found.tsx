import { metadataOf } from "../platform/headings.ts";
import { MissingPage } from "./missing-page.tsx";
import { RoutePage } from "./route-page.tsx";

export const metadata = metadataOf("missing");

export default function MissingRoute() {
  return (
    <RoutePage route="missing">
      <MissingPage />
    </RoutePage>
  );
}
