import { FriendsPage } from "../../features/friends/friends-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("friends");

export default function FriendsRoute() {
  return (
    <RoutePage route="friends">
      <FriendsPage />
    </RoutePage>
  );
}
