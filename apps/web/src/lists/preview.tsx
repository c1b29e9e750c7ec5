import { siteListsText as text } from "@wordie/messages";
import type { ListEntry } from "@wordie/play/lists";
import { useState } from "react";
import { Button, Dismiss } from "../ui/button.tsx";
import styles from "./lists.module.css";

const AT_A_TIME = 50;

interface PreviewProps {
  entries: readonly ListEntry[];
  /** A list that is about to be played again starts closed, so as not to spoil it. */
  open: boolean;
  onDrop(entry: ListEntry): void;
}

export function Preview({ entries, open, onDrop }: PreviewProps) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <details className={styles.preview} open={open}>
      <summary>{text.preview({ count: entries.length })}</summary>
      <ul translate="no">
        {entries.slice(0, shown).map((entry) => (
          <li key={entry.secret}>
            <div>
              <b>{entry.secret}</b>
              {entry.clue && <small>{entry.clue}</small>}
            </div>
            <Dismiss label={text.drop(entry)} onClick={() => onDrop(entry)} />
          </li>
        ))}
      </ul>
      {entries.length > shown && <Button onClick={() => setShown(shown * 4)}>{text.more()}</Button>}
    </details>
  );
}
