import { describeOrigin, describePosition } from "@wordie/messages";
import type { Drill, Judged } from "@wordie/play/practice";
import { type CSSProperties, useEffect, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { TileRow } from "../../ui/tile-row.tsx";
import { Splits } from "../review/splits.tsx";
import { Answering } from "./answering.tsx";
import styles from "./practice.module.css";

function Verdict({ judged, onNext }: { judged: Judged; onNext(): void }) {
  const { passed, turn, why, returnsIn, unsaved } = judged;
  const verdict = t.practice.verdict({
    passed,
    guess: turn.guess.toUpperCase(),
    grade: turn.grade,
  });
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    announce(`${verdict} ${why}`);
    next.current?.focus();
  }, [verdict, why]);
  return (
    <>
      <p className={styles.verdict} data-passed={passed}>
        {verdict}
      </p>
      <p>{why}</p>
      <Splits turn={turn} />
      <Note>{t.practice.returns({ days: returnsIn ?? 0 })}</Note>
      {unsaved && <Notice problem>{t.practice.unsaved({ why: unsaved })}</Notice>}
      <Button ref={next} variant="primary" onClick={onNext}>
        {t.practice.onward()}
      </Button>
    </>
  );
}

export function DrillPanel({
  title,
  drill,
  onNext,
}: {
  title: string;
  drill: Drill;
  onNext(): void;
}) {
  const [judged, setJudged] = useState<Judged>();
  const { rules, boards } = drill.view;
  const asked = `${describeOrigin(t, drill.origin)} ${describePosition(t, drill)}`;
  useEffect(() => announce(`${title}. ${asked}`), [title, asked]);
  const skip = (
    <Button variant="quiet" onClick={onNext}>
      {t.practice.skip()}
    </Button>
  );
  return (
    <Panel title={title} action={!judged && skip}>
      <p className={styles.asked}>{asked}</p>
      <div className={styles.drill} style={{ "--length": rules.length } as CSSProperties}>
        {boards[0]?.rows.map(({ guess, marks }, row) => (
          <TileRow key={row} letters={guess} marks={marks} />
        ))}
        {judged ? (
          <TileRow letters={judged.turn.guess} />
        ) : (
          <Answering drill={drill} onJudged={setJudged} />
        )}
      </div>
      {judged && <Verdict judged={judged} onNext={onNext} />}
    </Panel>
  );
}
