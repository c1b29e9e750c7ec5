import { GroupPage } from "../../features/groups/group-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("group");

export default function GroupRoute() {
  return (
    <RoutePage route="group">
      <GroupPage />
    </RoutePage>
  );
}
