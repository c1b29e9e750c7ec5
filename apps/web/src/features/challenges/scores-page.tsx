"use client";

import { siteChallengesText } from "@wordie/messages/site";
import { codesIn, isSheet, rankedTableOf, type Scores, scoresOf } from "@wordie/play/challenges";
import { type SubmitEvent, useEffect, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { sheetHrefOf } from "../../platform/routes.ts";
import { stored, useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useFragment } from "../../ui/page-state.ts";
import { Note, Panel } from "../../ui/panel.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import styles from "./challenges.module.css";
import { RankedScores } from "./ranked-scores.tsx";

/** Every sheet that has been opened here, in that order, so that an unsigned one keeps its number. */
const keptSheets = stored("wordie:sheets", ({ codes }) => ({
  codes: Array.isArray(codes) ? codes.map(String) : [],
}));

function SetScores({ scores, onForget }: { scores: Scores; onForget(): void }) {
  const text = siteChallengesText(t);
  const [isShown, setShown] = useState(!scores.spoils);
  const [asks, setAsks] = useState(false);
  return (
    <Panel title={scores.title}>
      {scores.verdict && scores.players.some(({ isOwn }) => isOwn) && <b>{scores.verdict}</b>}
      {scores.spoils && (
        <Button onClick={() => setShown(!isShown)}>{text.words({ isShown })}</Button>
      )}
      <RankedScores table={rankedTableOf(scores)} file="wordie-scores.csv" hidesWords={!isShown} />
      <Button variant="quiet" onClick={() => setAsks(true)}>
        {text.page.forget()}
      </Button>
      {asks && (
        <Confirm
          title={scores.title}
          warning={text.page.forgetWarning()}
          action={text.page.forget()}
          onConfirm={onForget}
          onClose={() => setAsks(false)}
        />
      )}
    </Panel>
  );
}

/** A table for each set, of the sheets in the address and those that were opened before. */
export function ScoresPage() {
  const sent = useFragment("sheet");
  const codes = codesIn(sent ?? "");
  const all = [...new Set([...useStored(keptSheets).codes, ...codes])];
  const isAsked = sent !== null || all.length > 0;
  const read = useLoaded(isAsked && `#${all}`, () => scoresOf(t, all, platform));
  useEffect(() => {
    const kept = keptSheets.get().codes;
    const more = codesIn(sent ?? "").filter((code) => isSheet(code) && !kept.includes(code));
    if (more.length > 0) keptSheets.set({ codes: [...kept, ...more] });
  }, [sent]);
  function forget(scores: Scores) {
    const others = (some: string[]) => some.filter((code) => !scores.codes.includes(code));
    keptSheets.set({ codes: others(keptSheets.get().codes) });
    location.replace(others(codes).length > 0 ? sheetHrefOf(others(codes)) : "#");
  }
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
  const { problems = [], tables = [] } = (isAsked && read) || {};
  // The set that was just opened leads.
  const placeOf = (scores: Scores) =>
    [...all, ...codes].findLastIndex((code) => scores.codes.includes(code));
  return (
    <>
      {problems.map((problem) => (
        <Notice key={problem} problem>
          {problem}
        </Notice>
      ))}
      {tables
        .toSorted((a, b) => placeOf(b) - placeOf(a))
        .map((scores) => (
          <SetScores key={scores.id} scores={scores} onForget={() => forget(scores)} />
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
