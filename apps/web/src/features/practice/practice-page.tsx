"use client";

import { HABITS, type Habit } from "@wordie/core/coach";
import { languageIn, spell } from "@wordie/core/rules";
import {
  describeError,
  describeFitting,
  describeOrigin,
  describePosition,
  describeTally,
  insightsText,
  practiceText,
  speakKnowledge,
} from "@wordie/messages";
import { typedInto } from "@wordie/play/game";
import { CoachError } from "@wordie/play/insights";
import {
  type Drill,
  drillAgain,
  type Judged,
  openRound,
  type PracticeRound,
  type PracticeTally,
  tallyAt,
} from "@wordie/play/practice";
import { reviewInputOfCode } from "@wordie/play/review";
import { type CSSProperties, useEffect, useRef, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { languageHere } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { warmUp } from "../../platform/workers/coach.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { TileRow } from "../../ui/tile.tsx";
import { Keyboard } from "../game/board/keyboard.tsx";
import { useKeys } from "../game/use-keys.ts";
import { Splits } from "../review/word-groups.tsx";
import styles from "./practice.module.css";

/** The day's round, another, one on a theme, or a single turn of the game that a code holds. */
interface Wanted {
  theme?: Habit | undefined;
  more?: boolean;
  again?: { code: string; turn: string } | undefined;
}

type Stage =
  | { kind: "preparing"; progress?: { done: number; total: number } }
  | { kind: "drill"; drill: Drill; number: number; size: number }
  | { kind: "over"; tally: PracticeTally }
  | { kind: "failed"; message: string };

function failureOf(error: unknown): string {
  if (error instanceof CoachError) return t.say(error.coded);
  const isWorded = error instanceof Error && error.name === "WordieError";
  return isWorded ? describeError(t, error) : t.common.coachNotLoaded();
}

async function roundOfOne({ code, turn }: NonNullable<Wanted["again"]>): Promise<PracticeRound> {
  const drills = [await drillAgain(t, platform, reviewInputOfCode(code, platform), turn)];
  return { size: 1, before: 0, problems: [], next: async () => drills.pop() };
}

/** Where a round stands, and a way on to its next drill. */
function useRound(wanted: Wanted): [Stage, () => void] {
  const [stage, setStage] = useState<Stage>({ kind: "preparing" });
  const onward = useRef(() => {});
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const show = (next: Stage) => signal.aborted || setStage(next);
    const onProgress = (done: number, total: number) =>
      show({ kind: "preparing", progress: { done, total } });
    const code = languageHere();
    const language = code ? { language: languageIn({ language: code }) } : undefined;
    const opening = wanted.again
      ? roundOfOne(wanted.again)
      : openRound(t, platform, { ...wanted, language, signal, onProgress });
    let given = 0;
    async function next(): Promise<Stage> {
      const round = await opening;
      const drill = await round.next();
      if (!drill) return { kind: "over", tally: await tallyAt(platform) };
      return { kind: "drill", drill, number: round.before + ++given, size: round.size };
    }
    onward.current = () => {
      show({ kind: "preparing" });
      next().then(show, (error) => show({ kind: "failed", message: failureOf(error) }));
    };
    onward.current();
    return () => stop.abort();
  }, [wanted]);
  return [stage, () => onward.current()];
}

/** The row being typed, and the keys to type it with. */
function Answering({ drill, onJudged }: { drill: Drill; onJudged(judged: Judged): void }) {
  const [draft, setDraft] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const [isJudging, setJudging] = useState(false);
  const [isNamed, setNamed] = useState(false);
  const { view, words } = drill;

  function change(edit: (last: string) => string) {
    if (isJudging) return;
    setDraft(edit);
    setRefusal(undefined);
  }
  function type(typed: string) {
    const letters = spell(typed, view.rules);
    if (letters) change((last) => typedInto(last, letters, view.rules.length, !!refusal));
  }
  const erase = () => change((last) => last.slice(0, -1));
  async function enter() {
    if (isJudging) return;
    setJudging(true);
    try {
      const answer = await drill.answer(draft);
      if (answer.kind === "judged") onJudged(answer);
      else setRefusal(answer.message);
    } catch (error) {
      setRefusal(failureOf(error));
    }
    setJudging(false);
  }
  useKeys({
    rules: view.rules,
    typing: draft !== "",
    onLetters: type,
    onErase: erase,
    onEnter: enter,
    onCoach: () => setNamed(true),
    onRecap: () => announce(speakKnowledge(t, view)),
  });
  return (
    <>
      <div data-draft aria-busy={isJudging}>
        <TileRow letters={draft} length={view.rules.length} motion="pop" />
      </div>
      <p className={styles.status} role="status" data-refused={!!refusal}>
        {refusal ?? (isJudging && practiceText(t).judging())}
      </p>
      <Keyboard view={view} intents={{ type, erase, enter }} />
      {isNamed && <Notice>{describeFitting(t, words)}</Notice>}
      {!isNamed && words && (
        <Button variant="quiet" onClick={() => setNamed(true)}>
          {practiceText(t).showWords()}
        </Button>
      )}
    </>
  );
}

function Verdict({ judged, onNext }: { judged: Judged; onNext(): void }) {
  const { passed, turn, why, returnsIn, unsaved } = judged;
  const verdict = practiceText(t).verdict({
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
      <Note>{practiceText(t).returns({ days: returnsIn ?? 0 })}</Note>
      {unsaved && <Notice problem>{practiceText(t).unsaved({ why: t.say(unsaved) })}</Notice>}
      <Button ref={next} variant="primary" onClick={onNext}>
        {practiceText(t).onward()}
      </Button>
    </>
  );
}

function DrillPanel({ title, drill, onNext }: { title: string; drill: Drill; onNext(): void }) {
  const [judged, setJudged] = useState<Judged>();
  const { rules, boards } = drill.view;
  const asked = `${describeOrigin(t, drill.origin)} ${describePosition(t, drill)}`;
  useEffect(() => announce(`${title}. ${asked}`), [title, asked]);
  const skip = (
    <Button variant="quiet" onClick={onNext}>
      {practiceText(t).skip()}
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
    <Panel title={practiceText(t).themes()}>
      <div className={styles.actions}>
        {HABITS.map((theme) => (
          <LinkButton key={theme} href={hrefOf("practice", { theme })}>
            {practiceText(t).theme[theme]()}
          </LinkButton>
        ))}
      </div>
    </Panel>
  );
}

function Rounds({ wanted, onMore }: { wanted: Wanted; onMore(): void }) {
  const [stage, onward] = useRound(wanted);
  if (stage.kind === "drill") {
    const title = wanted.again ? practiceText(t).again() : practiceText(t).number(stage);
    return <DrillPanel key={stage.number} title={title} drill={stage.drill} onNext={onward} />;
  }
  if (stage.kind === "preparing") {
    const { progress } = stage;
    const label = progress ? insightsText(t).grading(progress) : practiceText(t).preparing();
    return <Progress label={label} share={progress && progress.done / progress.total} />;
  }
  return (
    <>
      <Panel title={stage.kind === "over" && !wanted.again ? practiceText(t).over() : undefined}>
        {stage.kind === "over" ? (
          <Notice>{describeTally(t, stage.tally)}</Notice>
        ) : (
          <Notice problem>{stage.message}</Notice>
        )}
        <Note>{practiceText(t).description()}</Note>
        <div className={styles.actions}>
          {!wanted.again && (
            <Button variant="primary" onClick={onMore}>
              {practiceText(t).more()}
            </Button>
          )}
          {(wanted.again || wanted.theme) && (
            <LinkButton href={hrefOf("practice")}>{practiceText(t).daily()}</LinkButton>
          )}
          <LinkButton href={`${hrefOf("stats")}#insights`}>{insightsText(t).title()}</LinkButton>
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
