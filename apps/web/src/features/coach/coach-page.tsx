"use client";

import { gameReaderText } from "@wordie/messages";
import { siteCoachText } from "@wordie/messages/site";
import { isUnderWay } from "@wordie/play/game-reader";
import { todayAt } from "@wordie/play/today";
import { useEffect, useEffectEvent, useState } from "react";
import { SHARED, takeShared } from "../../platform/offline/worker/share-target.ts";
import { platform } from "../../platform/platform.ts";
import { COACHING, hintHref, hrefOf, pathTo } from "../../platform/routes.ts";
import { languageHere } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { useToday } from "../../ui/clock.tsx";
import { LinkList } from "../../ui/link-list.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useFragment } from "../../ui/page-state.ts";
import { Panel } from "../../ui/panel.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { GameInput, openWithGame, useGameInput } from "../game-reader/game-input.tsx";
import { HintPage, warmUpHints } from "../hint/hint-page.tsx";
import { TodayPanel } from "./today.tsx";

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

/** Takes any game, and sends it on: a finished one to its review, another to its hints. */
function AnyGameInput() {
  const [problem, setProblem] = useState<string>();
  const gameInput = useGameInput({
    onParsed(parsed) {
      const isSent = openWithGame(isUnderWay(parsed) ? "hint" : "review", parsed, wasShared());
      setProblem(isSent ? undefined : gameReaderText(t).site.blocked());
    },
  });
  const collect = useEffectEvent(async () => {
    const file = await takeShared(new URL(pathTo(""), location.href).href).catch(() => undefined);
    if (file) gameInput.take(file);
    else setProblem(gameReaderText(t).site.unshared());
  });
  useEffect(() => void (wasShared() && collect()), []);

  // A phone has no key for pasting, and this page has no box to press on.
  async function paste() {
    const given = await copied();
    setProblem(given ? undefined : gameReaderText(t).site.uncopied());
    if (given) gameInput.take(given);
  }

  return (
    <Panel>
      <GameInput gameInput={gameInput} leads />
      <Button onClick={paste}>{gameReaderText(t).site.paste()}</Button>
      {problem && !gameInput.busy && <Notice problem>{problem}</Notice>}
    </Panel>
  );
}

/** Counts the player's returns to this tab, as Back can show it again just as they left it. */
function useReturns(): number {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    const count = () => document.hidden || setReturns((last) => last + 1);
    document.addEventListener("visibilitychange", count);
    return () => document.removeEventListener("visibilitychange", count);
  }, []);
  return returns;
}

function CoachHome() {
  const loaded = useLoaded(`${useToday()} ${useReturns()}`, async () => ({
    // The statistics page says what is wrong with the records. This one can do without them.
    today: await todayAt(platform, languageHere()).catch(() => undefined),
  }));
  useEffect(() => warmUpHints(languageHere()), []);
  const today = loaded?.today;
  const pages = ["hint" as const, ...COACHING, "insights" as const];
  const links =
    loaded &&
    pages
      .filter((page) => page !== "practice" || !today)
      .map((page) => ({
        href:
          page === "hint"
            ? hintHref()
            : page === "insights"
              ? `${hrefOf("stats")}#insights`
              : hrefOf(page),
        name: siteCoachText(t)[page].name(),
        purpose: siteCoachText(t)[page].purpose(),
      }));
  return (
    <>
      <AnyGameInput />
      {today && <TodayPanel key={today.earlier?.id} today={today} />}
      {/* Shown any sooner, the links would be pushed down from under a finger. */}
      {links && <LinkList links={links} />}
    </>
  );
}

export function CoachPage() {
  return useFragment("hint") === null ? <CoachHome /> : <HintPage />;
}
