"use client";

import { describeTally } from "@wordie/messages";
import { HABITS } from "@wordie/play/practice";
import { useEffect, useState } from "react";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { warmUp } from "../../platform/workers/coach.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { Progress } from "../../ui/progress.tsx";
import { DrillPanel } from "./drill-panel.tsx";
import styles from "./practice.module.css";
import { useRound, type Wanted } from "./use-round.ts";

/** A game is in the fragment, as it is for a review. */
function wantedByAddress(): Wanted {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [code, turn] = [fragment.get("game"), fragment.get("turn") ?? ""];
  if (code !== null) return { again: { code, turn } };
  const theme = new URLSearchParams(location.search).get("theme");
  return { theme: HABITS.find((habit) => habit === theme) };
}

function Themes() {
  return (
    <Panel title={t.practice.themes()}>
      <div className={styles.actions}>
        {HABITS.map((theme) => (
          <LinkButton key={theme} href={hrefOf("practice", { theme })}>
            {t.practice.theme[theme]()}
          </LinkButton>
        ))}
      </div>
    </Panel>
  );
}

function Rounds({ wanted, onMore }: { wanted: Wanted; onMore(): void }) {
  const [stage, onward] = useRound(wanted);
  if (stage.kind === "drill") {
    const title = wanted.again ? t.practice.again() : t.practice.number(stage);
    return <DrillPanel key={stage.number} title={title} drill={stage.drill} onNext={onward} />;
  }
  if (stage.kind === "preparing") {
    const { progress } = stage;
    const label = progress ? t.insights.grading(progress) : t.practice.preparing();
    return <Progress label={label} share={progress && progress.done / progress.total} />;
  }
  return (
    <>
      <Panel title={stage.kind === "over" && !wanted.again ? t.practice.over() : undefined}>
        {stage.kind === "over" ? (
          <Notice>{describeTally(t, stage.tally)}</Notice>
        ) : (
          <Notice problem>{stage.message}</Notice>
        )}
        <Note>{t.practice.description()}</Note>
        <div className={styles.actions}>
          {!wanted.again && (
            <Button variant="primary" onClick={onMore}>
              {t.practice.more()}
            </Button>
          )}
          {(wanted.again || wanted.theme) && (
            <LinkButton href={hrefOf("practice")}>{t.practice.daily()}</LinkButton>
          )}
          <LinkButton href={`${hrefOf("stats")}#insights`}>{t.insights.title()}</LinkButton>
        </div>
      </Panel>
      <Themes />
    </>
  );
}

export function PracticePage() {
  const [wanted, setWanted] = useState<Wanted>();
  useEffect(() => {
    const follow = () => setWanted(wantedByAddress());
    warmUp();
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return (
    <div className={styles.practice}>
      {wanted && <Rounds wanted={wanted} onMore={() => setWanted({ ...wanted, more: true })} />}
    </div>
  );
}
