"use client";

import { bringingText } from "@wordie/messages";
import { isUnderWay } from "@wordie/play/bringing";
import { useEffect, useEffectEvent, useState } from "react";
import { SHARED, takeShared } from "../offline/worker/inbox.ts";
import { pathTo } from "../site/routes.ts";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { Door } from "./door.tsx";
import { handOver } from "./handover.ts";
import { useDoor } from "./use-door.ts";

const wasShared = () => location.search === `?${SHARED}`;

/** Takes any game, and sends it on: a finished one to its review, another to the solver. */
export function CoachDoor() {
  const [problem, setProblem] = useState<string>();
  const door = useDoor({
    onBrought(brought) {
      const isSent = handOver(isUnderWay(brought) ? "solve" : "review", brought, wasShared());
      setProblem(isSent ? undefined : bringingText.site.blocked());
    },
  });
  const collect = useEffectEvent(async () => {
    const file = await takeShared(new URL(pathTo(""), location.href).href).catch(() => undefined);
    if (file) door.take(file);
    else setProblem(bringingText.site.unshared());
  });
  useEffect(() => void (wasShared() && collect()), []);
  return (
    <Panel>
      <Door door={door} leads />
      {problem && !door.busy && !door.problem && <Notice problem>{problem}</Notice>}
    </Panel>
  );
}
