"use client";

import { siteGroupsText } from "@wordie/messages/site";
import { type Group, type Invitation, problemsOf, readInvitation } from "@wordie/play/groups";
import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import { onRecordsChange } from "../../platform/storage/browser-store.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { useToday } from "../../ui/clock.tsx";
import { Select } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useFields } from "../../ui/page-state.ts";
import { whyNot } from "../../ui/use-action.tsx";
import { LeagueTables } from "../league/league-tables.tsx";
import { DayPanel } from "./day-panel.tsx";
import { groups, onUpdate, update } from "./device.ts";
import { Entrance, JoinForm } from "./entrance.tsx";
import styles from "./groups.module.css";
import { HistoryPanel, InvitationPanel, MembersPanel } from "./members.tsx";

/** Others' games then appear on a page that is left open. */
const UPDATE_EVERY = 60_000;

/** The groups as last seen at once, and again after each update. */
function useGroups(onProblem: (why: string) => void) {
  const [all, setAll] = useState<Group[]>();
  const turns = useRef({ begun: 0, shown: 0 });
  const today = useToday();
  const reload = useCallback(async () => {
    const turn = ++turns.current.begun;
    const found = await groups.list().catch((error) => void onProblem(whyNot(error)));
    // Only a later reading that has ended replaces this one, since a caller may be waiting to draw it.
    if (turn < turns.current.shown) return;
    turns.current.shown = turn;
    setAll((last) => found ?? last ?? []);
  }, [onProblem]);
  useEffect(() => void reload(), [reload, today]);
  useEffect(() => {
    const refresh = () => void update({ grades: true }).catch((error) => onProblem(whyNot(error)));
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), UPDATE_EVERY);
    const stops = [onUpdate(reload), onRecordsChange(reload), () => clearInterval(timer)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [reload, onProblem]);
  return { all, reload };
}

/** The invitation in the address, or why that is none. */
function useLinkedInvitation(onFound: (found: Invitation | string) => void): void {
  useEffect(() => {
    function read() {
      if (location.hash.length <= 1) return;
      try {
        onFound(readInvitation(location.hash));
      } catch (error) {
        onFound(whyNot(error));
      }
    }
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, [onFound]);
}

/** An invitation's key is not to stay in a bookmark or the browser's history. */
function forgetKey(): void {
  history.replaceState(history.state, "", location.pathname + location.search);
}

export function GroupPage() {
  const [problem, setProblem] = useState<string>();
  const [said, setSaid] = useState<string>();
  /** An invitation, why a link is none, or the wish for another group. */
  const [entering, setEntering] = useState<Invitation | string | true>();
  const [fields, setFields] = useFields();
  const { all, reload } = useGroups(setProblem);
  const heading = useRef<HTMLHeadingElement>(null);
  const [entered, setEntered] = useState(0);
  useLinkedInvitation(setEntering);
  // The button that had the focus is gone.
  useEffect(() => void (entered > 0 && heading.current?.focus()), [entered]);
  const invitation = typeof entering === "object" ? entering : undefined;
  const invitedTo = all?.find(({ id, isOut }) => id === invitation?.groupId && !isOut);
  // A member has no form to fill in, so their invitation is done with at once.
  const reopen = useEffectEvent((id: string) => {
    forgetKey();
    setFields({ group: id });
  });
  useEffect(() => void (invitedTo && reopen(invitedTo.id)), [invitedTo?.id, invitation]);
  if (!all) return null;

  const group = invitedTo ?? all.find(({ id }) => id === fields?.group) ?? all[0];
  const text = siteGroupsText(t);

  function stopEntering(): void {
    forgetKey();
    setEntering(undefined);
    setSaid(undefined);
  }
  async function show(id: string): Promise<void> {
    await reload();
    stopEntering();
    setFields({ group: id });
    setEntered((count) => count + 1);
    update({ grades: true }).catch((error) => setProblem(whyNot(error)));
  }

  if (problem && !group) return <Notice problem>{text.needsStorage({ why: problem })}</Notice>;

  const notices = (
    <>
      {problem && <Notice problem>{problem}</Notice>}
      {typeof entering === "string" && <Notice problem>{entering}</Notice>}
      {said && <Notice>{said}</Notice>}
    </>
  );
  if (!group || entering === true || (invitation && !invitedTo)) {
    return (
      <>
        {notices}
        {invitation ? (
          <JoinForm invitation={invitation} onEnter={show} onCancel={stopEntering} />
        ) : (
          <>
            <p>{t.sitePages.group.description()}</p>
            <Entrance onEnter={show} onInvitation={setEntering} onCancel={group && stopEntering} />
          </>
        )}
      </>
    );
  }

  const isAlone = group.members.length === 1;
  const managing = (
    <>
      {!isAlone && <InvitationPanel group={group} />}
      <MembersPanel
        group={group}
        reload={reload}
        onLeft={async (message) => {
          await reload();
          stopEntering();
          setSaid(message);
          scrollTo(0, 0);
        }}
      />
      {group.you.isMaker && <HistoryPanel group={group} reload={reload} />}
      <Button onClick={() => setEntering(true)}>{text.another()}</Button>
    </>
  );
  const problems = problemsOf(t, group);
  return (
    <div key={group.id} className={styles.group}>
      {notices}
      {all.length > 1 && (
        <Select
          label={text.group()}
          value={group.id}
          options={all.map(({ id, name }) => [id, name])}
          onChange={(id) => {
            stopEntering();
            setFields({ group: id });
          }}
        />
      )}
      <h2 ref={heading} tabIndex={-1} translate="no" dir="auto">
        {group.name}
      </h2>
      {problems.length > 0 && <Notice problem={group.isOut}>{problems.join(" ")}</Notice>}
      {isAlone && <InvitationPanel group={group} />}
      <DayPanel group={group} />
      {group.results.length > 0 && <LeagueTables results={group.results} today={group.today} />}
      <div className={styles.managing}>{managing}</div>
    </div>
  );
}
