import { metadataOf } from "./headings.ts";
import { MissingPage, RoutePage } from "./route-page.tsx";

export const metadata = metadataOf("missing");

export default function MissingRoute() {
  return (
    <RoutePage route="missing">
      <MissingPage />
    </RoutePage>
  );
}
