import { type ReactNode, useEffect, useRef } from "react";
import styles from "./notice.module.css";

/** A message in the flow of a page. A problem interrupts a screen reader; news waits its turn. */
export function Notice({ problem, children }: { problem?: boolean; children: ReactNode }) {
  return (
    <div className={styles.notice} role={problem ? "alert" : "status"}>
      {children}
    </div>
  );
}

/** The answer to something that the player did, which on a phone may fall below the screen. */
export function InView({ children }: { children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div ref={ref} className={styles.inView}>
      {children}
    </div>
  );
}

/** Work in progress. Without a share, the bar only shows that it is under way. */
export function Progress(props: { label: string; share?: number; children?: ReactNode }) {
  return (
    <div className={styles.progress}>
      <label>
        <span>{props.label}</span>
        <progress value={props.share} />
      </label>
      {props.children}
    </div>
  );
}
