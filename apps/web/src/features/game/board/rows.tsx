import type { Board, WordView } from "@wordie/core";
import { lettersShown, presetOf } from "@wordie/core/rules";
import type { GameState } from "@wordie/play";

import { TileRow } from "../../../ui/tile-row.tsx";
import styles from "./rows.module.css";

export interface WordsProps {
  view: WordView;
  state: GameState;
}

/** With no limit a board still shows this many rows, and grows from there. */
const OPEN_ENDED = 6;

export function rowCount({ rules, guesses, status }: WordView): number {
  const needed = guesses.length + Number(status === "playing");
  return rules.turns ?? Math.max(needed, OPEN_ENDED + rules.boards - 1);
}

/** The row being typed. */
export function Draft({ view, state: { draft, refusal } }: WordsProps) {
  return (
    <div className={styles.draft} data-draft data-shake={refusal && refusal.number % 2}>
      <TileRow letters={draft} length={view.rules.length} motion="pop" />
    </div>
  );
}

interface RowsProps extends WordsProps {
  board: Board;
  /** The turns to draw, counted from 0. */
  turns: readonly number[];
  /** False where the row being typed is shown somewhere else. */
  typing?: boolean;
}

export function Rows({ view, state, board, turns, typing = true }: RowsProps) {
  const { rules, guesses, status } = view;
  const next = typing && status === "playing" && !board.solved ? guesses.length : undefined;
  const lettered = !!presetOf(rules.game).lettered;
  function rowAt(turn: number) {
    const row = board.rows[turn];
    if (turn === next) return <Draft view={view} state={state} />;
    if (!row) return <TileRow letters="" length={rules.length} />;
    const winning = board.solved && turn === board.rows.length - 1;
    const motion = turn < state.earlier ? undefined : winning ? "cheer" : "flip";
    const letters = lettersShown(board, turn) ?? "";
    return <TileRow letters={letters} marks={row.marks} lettered={lettered} motion={motion} />;
  }
  return (
    <ol className={styles.rows}>
      {turns.map((turn) => (
        <li key={turn} aria-hidden={turn >= board.rows.length && turn !== next}>
          {rowAt(turn)}
        </li>
      ))}
    </ol>
  );
}
