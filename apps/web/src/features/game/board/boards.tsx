import type { Board } from "@wordie/core";
import { presetOf } from "@wordie/core/rules";
import { type CSSProperties, useLayoutEffect, useRef, useState } from "react";
import { t } from "../../../platform/translator.ts";
import { upTo } from "../../../ui/up-to.ts";
import styles from "./boards.module.css";
import { fitBoards } from "./fit.ts";
import { Draft, Rows, rowCount, type WordsProps } from "./rows.tsx";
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

export function Boards({ view, state }: WordsProps) {
  const [ref, room] = useRoom();
  const { rules, boards, secrets, written = secrets, status } = view;
  const rows = rowCount(view);
  const typing = status === "playing";
  const fit =
    room &&
    fitBoards(room, {
      boards: boards.length,
      letters: rules.length,
      rows,
      played: view.guesses.length,
      lettered: !!presetOf(rules.game).lettered,
      typing,
    });
  const whole = fit?.rowsInView === undefined;
  const shape = {
    "--columns": fit?.columns,
    "--step": `${fit?.step}px`,
    "--letters": rules.length,
    "--rows": fit?.rowsInView ?? rows,
  };
  const text = t.siteGame.board;
  return (
    <div ref={ref} className={styles.room} style={shape as CSSProperties}>
      {fit && (
        <Scroller aria-label={text.all()}>
          <div className={styles.boards} data-columns={fit.columns}>
            {upTo(boards.length).map((i) => {
              const board = boards[i] as Board;
              const played = board.rows.length;
              const turns = upTo(whole ? rows : Math.max(played, 1));
              return (
                <section
                  key={i}
                  className={styles.board}
                  aria-label={text.numbered({ number: i + 1 })}
                  data-solved={board.solved}
                >
                  <p translate="no">
                    <span>{i + 1}</span>{" "}
                    <b>{board.solved ? text.solvedIn({ turns: played }) : written?.[i]}</b>
                  </p>
                  <div tabIndex={played > (fit.rowsInView ?? rows) ? 0 : undefined}>
                    <Rows view={view} state={state} board={board} turns={turns} typing={whole} />
                  </div>
                </section>
              );
            })}
          </div>
        </Scroller>
      )}
      {!whole && typing && (
        <div className={styles.pinned}>
          <Draft view={view} state={state} />
        </div>
      )}
    </div>
  );
}
