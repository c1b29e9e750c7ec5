"use client";

import { siteRoomsText } from "@wordie/messages/site";
import type { RoomController } from "@wordie/play/rooms";
import { useEffect, useState } from "react";
import { siteServer } from "../../platform/server.ts";
import { t } from "../../platform/translator.ts";
import { MessageWithElement } from "../../ui/message-with-element.tsx";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Entrance, useEntrance } from "./entrance.tsx";
import { RoomScreen } from "./room-screen.tsx";
import { createController, useRoom } from "./use-room.ts";

function NoServer() {
  const text = siteRoomsText(t).noServer;
  return (
    <Panel title={text.title()}>
      <p>
        <MessageWithElement message={(command) => text.text({ command })}>
          <code translate="no">{["HOST=0.0.0.0", "pnpm", "site"].join(" ")}</code>
        </MessageWithElement>
      </p>
    </Panel>
  );
}

function Rooms({ server, controller }: { server: string; controller: RoomController }) {
  const state = useRoom(controller);
  const entrance = useEntrance(server, controller);
  const { room, status } = state;
  if (room) return <RoomScreen controller={controller} state={state} room={room} />;
  return <Entrance entrance={entrance} isBusy={status === "connecting"} />;
}

export function RoomPage() {
  const [found, setFound] = useState<{ server?: string; controller: RoomController }>();
  useEffect(() => {
    const controller = createController();
    setFound({ server: siteServer(), controller });
    return () => void controller.close();
  }, []);
  if (found?.server) return <Rooms server={found.server} controller={found.controller} />;
  return <Page title={t.sitePages.room.title()}>{found && <NoServer />}</Page>;
}
