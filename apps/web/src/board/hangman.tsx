import type { HangmanView } from "@wordie/core";
import type { CSSProperties } from "react";
import { describeTurns } from "../play/narration.ts";
import type { TableState } from "../play/table.ts";
import { Gallows } from "./gallows.tsx";
import styles from "./hangman.module.css";
import { HiddenWord } from "./hidden-word.tsx";

export function Hangman({ view, state }: { view: HangmanView; state: TableState }) {
  const { rules, shown, guesses, turnsLeft, status, secrets } = view;
  const fresh = guesses.length > state.earlier ? guesses.at(-1) : undefined;
  return (
    <section
      className={styles.hangman}
      aria-label="Board"
      style={{ "--letters": shown.length } as CSSProperties}
    >
      <Gallows misses={rules.guesses - turnsLeft} limit={rules.guesses} status={status} />
      <p className={styles.left}>{status === "playing" && describeTurns(view)}</p>
      <div className={styles.word}>
        {state.game && <HiddenWord shown={shown} secret={secrets?.[0]} fresh={fresh} />}
      </div>
    </section>
  );
}
