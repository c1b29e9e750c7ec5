import type { Board } from "@wordie/core";
import { type CSSProperties, useLayoutEffect, useRef } from "react";
import { t } from "../../../platform/translator.ts";
import { upTo } from "../../../ui/up-to.ts";
import { Rows, rowCount, type WordsProps } from "./rows.tsx";
import { Scroller } from "./scroller.tsx";
import styles from "./single-board.module.css";

export function SingleBoard({ view, state }: WordsProps) {
  const scroller = useRef<HTMLElement>(null);
  const count = rowCount(view);

  // After every key and every change of size, the row in play is brought back into view.
  useLayoutEffect(() => {
    const frame = scroller.current;
    const turn = Math.min(view.guesses.length, count - 1);
    const row = frame?.querySelectorAll("li")[turn];
    if (!frame || !row) return;
    const observer = new ResizeObserver(() => {
      frame.scrollTop = row.offsetTop + row.offsetHeight + 6 - frame.clientHeight;
    });
    observer.observe(frame);
    return () => observer.disconnect();
  });

  const shape = { "--letters": view.rules.length, "--rows": count } as CSSProperties;
  return (
    <Scroller ref={scroller} aria-label={t.siteGame.board.one()}>
      <div className={styles.board} style={shape}>
        <Rows view={view} state={state} board={view.boards[0] as Board} turns={upTo(count)} />
      </div>
    </Scroller>
  );
}
