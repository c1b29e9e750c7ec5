"use client";

import { leagueText, siteText } from "@wordie/messages";
import type { History, Member } from "@wordie/play/results/importing";
import { useState } from "react";
import { FileButton } from "../histories/file-button.tsx";
import { PasteBox } from "../histories/paste-box.tsx";
import { Reported } from "../histories/reported.tsx";
import { Who } from "../histories/who.tsx";
import { keepHistory, type Report, refusalOf } from "../site/backup.ts";
import { hrefOf } from "../site/routes.ts";
import { announce } from "../ui/announcer.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { InView, Notice } from "../ui/notice.tsx";
import { Note, Panel } from "../ui/panel.tsx";
import { Progress } from "../ui/progress.tsx";
import { Tables } from "./tables.tsx";

const text = leagueText.site;

async function read(file: Blob) {
  const { chatOf, leagueIn } = await import("../site/read-history.ts");
  const chat = await chatOf(file);
  return { chat, league: leagueIn(chat) };
}

function Keep({ chat }: { chat: History }) {
  const [report, setReport] = useState<Report>();
  async function keep(member: Member) {
    const kept = await keepHistory({ ...chat, problems: [] }, member);
    setReport(kept);
    if (kept.done) announce(kept.done);
  }
  return (
    <Panel title={text.keep()}>
      <Who chat={chat} onKeep={keep} />
      {report && <Reported {...report} />}
      {report?.done && <LinkButton href={hrefOf("stats")}>{siteText.tool.stats()}</LinkButton>}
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
          <Button onClick={() => setFound(undefined)}>{text.another()}</Button>
        </Tables>
      </>
    );
  }
  return (
    <Panel>
      <FileButton variant="primary" onChoose={load}>
        {text.choose()}
      </FileButton>
      <Note>{text.how()}</Note>
      <PasteBox label={text.paste()} action={text.rank()} onGive={load} />
      {isReading && <Progress label={text.reading()} />}
      {found && (
        <InView>
          <Notice problem>{found}</Notice>
        </InView>
      )}
    </Panel>
  );
}
