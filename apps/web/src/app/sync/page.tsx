import { SyncPage } from "../../features/sync/sync-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("sync");

export default function SyncRoute() {
  return (
    <RoutePage route="sync">
      <SyncPage />
    </RoutePage>
  );
}
