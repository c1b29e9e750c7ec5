"use client";

import { leagueText } from "@wordie/messages";
import type { History, Member } from "@wordie/play/results/import";
import { useState } from "react";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { InView, Notice, Progress } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { keepHistory, type Report, refusalOf } from "../results/backup.ts";
import { FileButton, PasteBox, PlayerPicker, ReportNotices } from "../results/import-controls.tsx";
import { LeagueTables } from "./league-tables.tsx";

async function read(file: Blob) {
  const { chatOf, leagueResultsIn } = await import("../results/read-history.ts");
  const chat = await chatOf(file);
  return { chat, ...leagueResultsIn(t, chat) };
}

function Keep({ chat }: { chat: History }) {
  const [report, setReport] = useState<Report>();
  async function keep(member: Member) {
    const kept = await keepHistory({ ...chat, problems: [] }, member);
    setReport(kept);
    if (kept.done) announce(kept.done);
  }
  return (
    <Panel title={leagueText(t).site.keep()}>
      <PlayerPicker chat={chat} onKeep={keep} />
      {report && <ReportNotices {...report} />}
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
    const { chat, results, problems } = found;
    return (
      <>
        {problems.length > 0 && <Notice problem>{problems.join(" ")}</Notice>}
        <LeagueTables results={results}>
          {chat.players.length > 0 && <Keep chat={chat} />}
          <Button onClick={() => setFound(undefined)}>{leagueText(t).site.another()}</Button>
        </LeagueTables>
      </>
    );
  }
  return (
    <Panel>
      <FileButton variant="primary" onChoose={load}>
        {leagueText(t).site.choose()}
      </FileButton>
      <Note>{leagueText(t).site.how()}</Note>
      <PasteBox
        label={leagueText(t).site.paste()}
        action={leagueText(t).site.rank()}
        onGive={load}
      />
      <LinkButton href={hrefOf("group")}>{leagueText(t).site.group()}</LinkButton>
      {isReading && <Progress label={leagueText(t).site.reading()} />}
      {found && (
        <InView>
          <Notice problem>{found}</Notice>
        </InView>
      )}
    </Panel>
  );
}
