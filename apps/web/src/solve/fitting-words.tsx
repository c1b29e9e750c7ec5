import { siteSolveText } from "@wordie/messages";
import { useState } from "react";
import { Button } from "../ui/button.tsx";
import { Note, Panel } from "../ui/panel.tsx";
import styles from "./solve.module.css";

const AT_FIRST = 48;
const AT_A_TIME = 500;

export function FittingWords({ words, past }: { words: string[]; past: string[] }) {
  const [shown, setShown] = useState(AT_FIRST);
  const wasAnswer = new Set(past);
  const hidden = words.length - shown;
  const key = [words.length > 1 && siteSolveText.order(), past.length > 0 && siteSolveText.dot()]
    .filter(Boolean)
    .join(" ");
  return (
    <Panel title={siteSolveText.fitting({ count: words.length })}>
      <ul className={styles.words} translate="no">
        {words.slice(0, shown).map((word) => (
          <li key={word} data-past={wasAnswer.has(word)}>
            {word}
            {wasAnswer.has(word) && (
              <span className="visually-hidden">{` ${siteSolveText.past()}`}</span>
            )}
          </li>
        ))}
      </ul>
      {hidden > 0 && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>
          {siteSolveText.showMore({ count: Math.min(hidden, AT_A_TIME) })}
        </Button>
      )}
      {key && <Note>{key}</Note>}
    </Panel>
  );
}
