import type { Board } from "@wordie/core";
import { type CSSProperties, useLayoutEffect, useRef, useState } from "react";
import styles from "./boards.module.css";
import { fitBoards } from "./fit.ts";
import { Draft, Rows, rowCount, upTo, type WordsProps } from "./rows.tsx";
import { Scroller } from "./scroller.tsx";

function useRoom() {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    const measure = () => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, room] as const;
}

/** Where room is short: only the rows played, and of a solved board only its last. */
function playedTurns({ rows, solved }: Board): number[] {
  return solved ? [rows.length - 1] : upTo(Math.max(rows.length, 1));
}

export function Boards({ view, state }: WordsProps) {
  const [ref, room] = useRoom();
  const { rules, boards, secrets, status } = view;
  const rows = rowCount(view);
  const fit =
    room &&
    fitBoards(room, {
      boards: boards.length,
      letters: rules.length,
      rows,
      played: view.guesses.length,
      lettered: rules.game === "durdle",
    });
  const shape = {
    "--columns": fit?.columns,
    "--step": `${fit?.step}px`,
    "--letters": rules.length,
  };
  return (
    <div ref={ref} className={styles.room} style={shape as CSSProperties}>
      {fit && (
        <Scroller aria-label="Boards">
          <div className={styles.boards}>
            {upTo(boards.length).map((i) => {
              const board = boards[i] as Board;
              const outcome = board.solved ? `✓ in ${board.rows.length}` : secrets?.[i];
              const turns = fit.whole ? upTo(rows) : playedTurns(board);
              return (
                <section
                  key={i}
                  className={styles.board}
                  aria-label={`Board ${i + 1}`}
                  data-solved={board.solved}
                >
                  <p translate="no">
                    <span>{i + 1}</span> <b>{outcome}</b>
                  </p>
                  <Rows view={view} state={state} board={board} turns={turns} typing={fit.whole} />
                </section>
              );
            })}
          </div>
        </Scroller>
      )}
      {fit && !fit.whole && status === "playing" && (
        <div className={styles.pinned}>
          <Draft view={view} state={state} />
        </div>
      )}
    </div>
  );
}
