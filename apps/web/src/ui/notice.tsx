import type { ReactNode } from "react";
import styles from "./notice.module.css";

/** A message in the flow of a page. A problem interrupts a screen reader; news waits its turn. */
export function Notice({ problem, children }: { problem?: boolean; children: ReactNode }) {
  return (
    <div className={styles.notice} role={problem ? "alert" : "status"}>
      {children}
    </div>
  );
}
