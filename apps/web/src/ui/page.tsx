import type { ReactNode } from "react";
import styles from "./page.module.css";

/** A page that scrolls, in one readable column. */
export function Page(props: { title: string; lead?: ReactNode; children?: ReactNode }) {
  return (
    <main className={styles.page}>
      <div>
        <h1>{props.title}</h1>
        {props.lead && <p className={styles.lead}>{props.lead}</p>}
      </div>
      {props.children}
    </main>
  );
}
