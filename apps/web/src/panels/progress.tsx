import type { ReactNode } from "react";
import styles from "./panels.module.css";

/** Work in progress. Without a share, the bar only shows that it is under way. */
export function Progress(props: { label: string; share?: number; children?: ReactNode }) {
  return (
    <div className={styles.progress}>
      <label className={styles.note}>
        <span>{props.label}</span>
        <progress value={props.share} />
      </label>
      {props.children}
    </div>
  );
}
