import { plural } from "@wordie/core/wording";
import { useState } from "react";
import { Note, Panel } from "../panels/panel.tsx";
import { Button } from "../ui/button.tsx";
import styles from "./solve.module.css";

const AT_FIRST = 48;
const AT_A_TIME = 500;

export function FittingWords({ words, past }: { words: string[]; past: string[] }) {
  const [shown, setShown] = useState(AT_FIRST);
  const wasAnswer = new Set(past);
  const hidden = words.length - shown;
  const order = words.length > 1 ? "Commonest first. " : "";
  const key = order + (past.length > 0 ? "A dot marks a past Wordle answer." : "");
  return (
    <Panel title={plural(words.length, "word fits", "words fit")}>
      <ul className={styles.words} translate="no">
        {words.slice(0, shown).map((word) => (
          <li key={word} data-past={wasAnswer.has(word)}>
            {word}
            {wasAnswer.has(word) && <span className="visually-hidden"> (a past answer)</span>}
          </li>
        ))}
      </ul>
      {hidden > 0 && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>
          {`Show ${Math.min(hidden, AT_A_TIME)} more`}
        </Button>
      )}
      {key && <Note>{key}</Note>}
    </Panel>
  );
}
