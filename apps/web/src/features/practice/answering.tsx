import { spell } from "@wordie/core/rules";
import { describeFitting, speakKnowledge } from "@wordie/messages";
import { type Drill, type Judged, typedInto } from "@wordie/play/practice";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { TileRow } from "../../ui/tile-row.tsx";
import { Keyboard } from "../game/board/keyboard.tsx";
import { useKeys } from "../game/use-keys.ts";
import styles from "./practice.module.css";
import { failureOf } from "./use-round.ts";

/** The row being typed, and the keys to type it with. */
export function Answering({ drill, onJudged }: { drill: Drill; onJudged(judged: Judged): void }) {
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
        {refusal ?? (isJudging && t.practice.judging())}
      </p>
      <Keyboard view={view} intents={{ type, erase, enter }} />
      {isNamed && <Notice>{describeFitting(t, words)}</Notice>}
      {!isNamed && words && (
        <Button variant="quiet" onClick={() => setNamed(true)}>
          {t.practice.showWords()}
        </Button>
      )}
    </>
  );
}
