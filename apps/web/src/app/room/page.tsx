import { RoomPage } from "../../features/rooms/room-page.tsx";
import { metadataOf } from "../headings.ts";

export const metadata = metadataOf("room");

export default function RoomRoute() {
  return <RoomPage />;
}
