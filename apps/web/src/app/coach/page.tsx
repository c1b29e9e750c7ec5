import { CoachPage } from "../../bringing/coach-page.tsx";
import { metadataOf } from "../../site/headings.ts";
import { RoutePage } from "../../site/route-page.tsx";

export const metadata = metadataOf("coach");

export default function CoachRoute() {
  return (
    <RoutePage route="coach">
      <CoachPage />
    </RoutePage>
  );
}
