"use client";

import { isUnderWay } from "@wordie/play/game-reader";
import { useEffect, useEffectEvent, useState } from "react";
import { SHARED, takeShared } from "../../platform/offline/worker/inbox.ts";
import { pathTo } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Door } from "../game-reader/door.tsx";
import { handOver } from "../game-reader/handover.ts";
import { useDoor } from "../game-reader/use-door.ts";
import { copied } from "./clipboard.ts";

const wasShared = () => location.search === `?${SHARED}`;

/** Takes any game, and sends it on: a finished one to its review, another to the solver. */
export function CoachDoor() {
  const [problem, setProblem] = useState<string>();
  const door = useDoor({
    onBrought(parsed) {
      const isSent = handOver(isUnderWay(parsed) ? "solve" : "review", parsed, wasShared());
      setProblem(isSent ? undefined : t.gameReader.site.blocked());
    },
  });
  const collect = useEffectEvent(async () => {
    const file = await takeShared(new URL(pathTo(""), location.href).href).catch(() => undefined);
    if (file) door.take(file);
    else setProblem(t.gameReader.site.unshared());
  });
  useEffect(() => void (wasShared() && collect()), []);

  // A phone has no key for pasting, and this page has no box to press on.
  async function paste() {
    const given = await copied();
    setProblem(given ? undefined : t.gameReader.site.uncopied());
    if (given) door.take(given);
  }

  return (
    <Panel>
      <Door door={door} leads />
      <Button onClick={paste}>{t.gameReader.site.paste()}</Button>
      {problem && !door.busy && <Notice problem>{problem}</Notice>}
    </Panel>
  );
}
