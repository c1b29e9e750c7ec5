import { OpenersPage } from "../../features/openers/openers-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("openers");

export default function OpenersRoute() {
  return (
    <RoutePage route="openers">
      <OpenersPage />
    </RoutePage>
  );
}
