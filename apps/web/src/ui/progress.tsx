import type { ReactNode } from "react";
import styles from "./progress.module.css";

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
