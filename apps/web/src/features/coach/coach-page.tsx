"use client";

import { isUnderWay } from "@wordie/play/game-reader";
import { useEffect, useEffectEvent, useState } from "react";
import { SHARED, takeShared } from "../../platform/offline/worker/inbox.ts";
import { COACHING, hrefOf, pathTo } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { LinkList } from "../../ui/link-list.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { GameInput, openWithGame, useGameInput } from "../game-reader/game-input.tsx";

/** The picture on the clipboard, or else its text. Nothing, if the browser or the player says no. */
async function copied(): Promise<Blob | string | undefined> {
  try {
    const [item] = await navigator.clipboard.read();
    if (item?.types.includes("image/png")) return await item.getType("image/png");
    return await (await item?.getType("text/plain"))?.text();
  } catch {
    return undefined;
  }
}

const wasShared = () => location.search === `?${SHARED}`;

/** Takes any game, and sends it on: a finished one to its review, another to the solver. */
function AnyGameInput() {
  const [problem, setProblem] = useState<string>();
  const gameInput = useGameInput({
    onParsed(parsed) {
      const isSent = openWithGame(isUnderWay(parsed) ? "solve" : "review", parsed, wasShared());
      setProblem(isSent ? undefined : t.gameReader.site.blocked());
    },
  });
  const collect = useEffectEvent(async () => {
    const file = await takeShared(new URL(pathTo(""), location.href).href).catch(() => undefined);
    if (file) gameInput.take(file);
    else setProblem(t.gameReader.site.unshared());
  });
  useEffect(() => void (wasShared() && collect()), []);

  // A phone has no key for pasting, and this page has no box to press on.
  async function paste() {
    const given = await copied();
    setProblem(given ? undefined : t.gameReader.site.uncopied());
    if (given) gameInput.take(given);
  }

  return (
    <Panel>
      <GameInput gameInput={gameInput} leads />
      <Button onClick={paste}>{t.gameReader.site.paste()}</Button>
      {problem && !gameInput.busy && <Notice problem>{problem}</Notice>}
    </Panel>
  );
}

export function CoachPage() {
  const links = [...COACHING, "insights" as const].map((page) => ({
    href: page === "insights" ? `${hrefOf("stats")}#insights` : hrefOf(page),
    name: t.siteCoach[page].name(),
    purpose: t.siteCoach[page].purpose(),
  }));
  return (
    <>
      <AnyGameInput />
      <LinkList links={links} />
    </>
  );
}
