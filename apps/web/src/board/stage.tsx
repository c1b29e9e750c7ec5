import type { View } from "@wordie/core";
import type { TableState } from "../play/table.ts";
import { Boards } from "./boards.tsx";
import { Hangman } from "./hangman.tsx";
import { SingleBoard } from "./single-board.tsx";
import styles from "./stage.module.css";

/** The room between toolbar and keyboard. Whatever stands in it sizes itself to fit. */
export function Stage({ view, state }: { view: View; state: TableState }) {
  const Words = view.kind === "words" && view.boards.length > 1 ? Boards : SingleBoard;
  return (
    <div className={styles.stage}>
      {view.kind === "words" ? (
        <Words view={view} state={state} />
      ) : (
        <Hangman key={view.shown.length} view={view} state={state} />
      )}
    </div>
  );
}
