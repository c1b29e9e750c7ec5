"use client";

import { siteChallengesText } from "@wordie/messages/site";
import { codesIn, scoresOf } from "@wordie/play/challenges";
import { type SubmitEvent, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { sheetHrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useFragment } from "../../ui/page-state.ts";
import { Note, Panel } from "../../ui/panel.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import styles from "./challenges.module.css";
import { ScoresTable } from "./scores-table.tsx";

/** The sheets are all in the address, so a whole class can be bookmarked and none is stored. */
export function ScoresPage() {
  const sent = useFragment("sheet");
  const codes = codesIn(sent ?? "");
  const read = useLoaded(sent !== null && `#${sent}`, () => scoresOf(t, codes, platform));
  const [pasted, setPasted] = useState("");
  const [isEmpty, setEmpty] = useState(false);
  function add(event: SubmitEvent) {
    event.preventDefault();
    const more = codesIn(pasted);
    setEmpty(more.length === 0);
    if (more.length === 0) return;
    location.assign(sheetHrefOf([...new Set([...codes, ...more])]));
    setPasted("");
  }
  const { problems = [], tables = [] } = (sent !== null && read) || {};
  return (
    <>
      {problems.map((problem) => (
        <Notice key={problem} problem>
          {problem}
        </Notice>
      ))}
      {tables.map((scores) => (
        <Panel key={scores.id} title={scores.title}>
          <ScoresTable scores={scores} />
        </Panel>
      ))}
      <Panel>
        <form className={styles.stack} onSubmit={add}>
          <label className={styles.paste}>
            <span>{siteChallengesText(t).page.paste()}</span>
            <textarea
              rows={3}
              required
              value={pasted}
              onChange={(e) => setPasted(e.target.value)}
            />
          </label>
          <Note>{siteChallengesText(t).page.note()}</Note>
          {isEmpty && <Notice problem>{siteChallengesText(t).page.none()}</Notice>}
          <Button type="submit" variant="primary">
            {siteChallengesText(t).page.add()}
          </Button>
        </form>
      </Panel>
    </>
  );
}
