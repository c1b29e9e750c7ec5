import type { View } from "@wordie/core";
import type { GameState } from "@wordie/play";
import styles from "./board-area.module.css";
import { Boards } from "./boards.tsx";
import { HangmanBoard, type HangmanIntents } from "./hangman-board.tsx";

import { SingleBoard } from "./single-board.tsx";

/** The room between toolbar and keyboard. Whatever stands in it sizes itself to fit. */
export function BoardArea(props: { view: View; state: GameState; intents: HangmanIntents }) {
  const { view, state, intents } = props;
  const Words = view.kind === "words" && view.boards.length > 1 ? Boards : SingleBoard;
  return (
    <div className={styles.area}>
      {view.kind === "words" ? (
        <Words view={view} state={state} />
      ) : (
        <HangmanBoard key={view.shown.length} view={view} state={state} intents={intents} />
      )}
    </div>
  );
}
