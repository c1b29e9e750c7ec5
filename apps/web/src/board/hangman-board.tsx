import type { HangmanView } from "@wordie/core";
import { describeTurns, siteGameText } from "@wordie/messages";
import type { TableState } from "@wordie/play";
import type { CSSProperties } from "react";
import { Gallows } from "./gallows.tsx";
import styles from "./hangman-board.module.css";
import { HiddenWord } from "./hidden-word.tsx";

export function HangmanBoard({ view, state }: { view: HangmanView; state: TableState }) {
  const { rules, shown, guesses, turnsLeft, status, secrets } = view;
  const fresh = guesses.length > state.earlier ? guesses.at(-1) : undefined;
  return (
    <section
      className={styles.hangman}
      aria-label={siteGameText.board.one()}
      style={{ "--letters": shown.length } as CSSProperties}
    >
      <Gallows misses={rules.guesses - turnsLeft} limit={rules.guesses} status={status} />
      <p className={styles.left}>{status === "playing" && describeTurns(view)}</p>
      <div className={styles.word}>
        {state.shown && <HiddenWord shown={shown} secret={secrets?.[0]} fresh={fresh} />}
      </div>
    </section>
  );
}
