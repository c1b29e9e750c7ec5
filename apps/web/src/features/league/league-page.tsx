"use client";

import type { History, Member } from "@wordie/play/results/importing";
import { useState } from "react";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { Progress } from "../../ui/progress.tsx";
import { keepHistory, type Report, refusalOf } from "../results/backup.ts";
import { FileButton } from "../results/file-button.tsx";
import { PasteBox } from "../results/paste-box.tsx";
import { Reported } from "../results/reported.tsx";
import { Who } from "../results/who.tsx";
import { Tables } from "./tables.tsx";

async function read(file: Blob) {
  const { chatOf, leagueIn } = await import("../results/read-history.ts");
  const chat = await chatOf(file);
  return { chat, league: leagueIn(t, chat) };
}

function Keep({ chat }: { chat: History }) {
  const [report, setReport] = useState<Report>();
  async function keep(member: Member) {
    const kept = await keepHistory({ ...chat, problems: [] }, member);
    setReport(kept);
    if (kept.done) announce(kept.done);
  }
  return (
    <Panel title={t.league.site.keep()}>
      <Who chat={chat} onKeep={keep} />
      {report && <Reported {...report} />}
      {report?.done && <LinkButton href={hrefOf("stats")}>{t.site.tool.stats()}</LinkButton>}
    </Panel>
  );
}

/** The chat is only ever in this page's memory: not in storage, nor in the history entry. */
export function LeaguePage() {
  const [found, setFound] = useState<Awaited<ReturnType<typeof read>> | string>();
  const [isReading, setReading] = useState(false);

  async function load(file: Blob) {
    setFound(undefined);
    setReading(true);
    setFound(await read(file).catch(refusalOf));
    setReading(false);
  }

  if (typeof found === "object") {
    const { chat, league } = found;
    return (
      <>
        {league.problems.length > 0 && <Notice problem>{league.problems.join(" ")}</Notice>}
        <Tables league={league}>
          <Keep chat={chat} />
          <Button onClick={() => setFound(undefined)}>{t.league.site.another()}</Button>
        </Tables>
      </>
    );
  }
  return (
    <Panel>
      <FileButton variant="primary" onChoose={load}>
        {t.league.site.choose()}
      </FileButton>
      <Note>{t.league.site.how()}</Note>
      <PasteBox label={t.league.site.paste()} action={t.league.site.rank()} onGive={load} />
      {isReading && <Progress label={t.league.site.reading()} />}
      {found && (
        <InView>
          <Notice problem>{found}</Notice>
        </InView>
      )}
    </Panel>
  );
}
