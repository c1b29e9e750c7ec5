import { CoachPage } from "../../features/coach/coach-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("coach");

export default function CoachRoute() {
  return (
    <RoutePage route="coach">
      <CoachPage />
    </RoutePage>
  );
}
