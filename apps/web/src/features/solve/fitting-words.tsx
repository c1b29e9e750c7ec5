import type { SolvedBoard } from "@wordie/core/coach";
import { describeWithheld, percent } from "@wordie/messages";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import styles from "./solve.module.css";

const AT_FIRST = 48;
const AT_A_TIME = 500;

function More({ hidden, onMore }: { hidden: number; onMore(): void }) {
  const count = Math.min(hidden, AT_A_TIME);
  return hidden > 0 && <Button onClick={onMore}>{t.siteSolve.showMore({ count })}</Button>;
}

function Rarer({ words }: { words: string[] }) {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <>
      <Note>
        <b>{t.coach.rarer({ count: words.length })}</b>{" "}
        <span translate="no">{words.slice(0, shown).join(", ")}</span>
      </Note>
      <More hidden={words.length - shown} onMore={() => setShown(shown + AT_A_TIME)} />
    </>
  );
}

/** `number` is the board's, where there are several. */
export function FittingWords({ board, number }: { board: SolvedBoard; number?: number }) {
  const { words, past, chances, rarer } = board;
  const [shown, setShown] = useState(AT_FIRST);
  const wasAnswer = new Set(past);
  const count = words.length;
  const key = [
    count > 1 && t.siteSolve.order({ weighed: chances !== undefined }),
    past.length > 0 && t.siteSolve.dot(),
    describeWithheld(t, board),
  ].filter(Boolean);
  const title = number
    ? t.siteSolve.fittingBoard({ board: number, count })
    : t.siteSolve.fitting({ count });
  return (
    <Panel title={title}>
      <ul className={styles.words} translate="no">
        {words.slice(0, shown).map((word, i) => (
          <li key={word} data-past={wasAnswer.has(word)}>
            {word}
            {chances && <small>{` ${percent(t, chances[i] ?? 0)}`}</small>}
            {wasAnswer.has(word) && (
              <span className="visually-hidden">{` ${t.siteSolve.past()}`}</span>
            )}
          </li>
        ))}
      </ul>
      <More hidden={count - shown} onMore={() => setShown(shown + AT_A_TIME)} />
      {key.length > 0 && <Note>{key.join(" ")}</Note>}
      {rarer.length > 0 && <Rarer words={rarer} />}
    </Panel>
  );
}
