import type { Sheet } from "@wordie/play";
import type { CSSProperties } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { EditableRow } from "./editable-row.tsx";
import styles from "./solve.module.css";

interface RowsProps {
  sheet: Sheet;
  onMark(board: number, turn: number, marks: string): void;
  onRemove(turn: number): void;
}

/** Each guess, with tiles to tap for every board that it was played on. */
export function Rows({ sheet: { guesses, puzzles }, onMark, onRemove }: RowsProps) {
  const several = puzzles.length > 1;
  return (
    <ol className={styles.rows} data-several={several}>
      {guesses.map((guess, turn) => (
        <li key={turn} style={{ "--length": guess.length } as CSSProperties}>
          <div className={styles.boards}>
            {puzzles.map(({ rows: { [turn]: row } }, board) => {
              const names = { number: turn + 1, board: board + 1, guess };
              return (
                row && (
                  <div key={board}>
                    {several && <small>{t.siteSolve.board({ number: board + 1 })}</small>}
                    <EditableRow
                      row={row}
                      label={several ? t.siteSolve.boardRow(names) : t.siteSolve.row(names)}
                      onChange={(marks) => onMark(board, turn, marks)}
                    />
                  </div>
                )
              );
            })}
          </div>
          <Button
            variant="quiet"
            aria-label={t.siteSolve.remove({ number: turn + 1 })}
            onClick={() => onRemove(turn)}
          >
            <Icon name="close" />
          </Button>
        </li>
      ))}
    </ol>
  );
}
