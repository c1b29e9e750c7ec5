import type { ReactNode } from "react";
import styles from "./page.module.css";
import { Prerendered } from "./prerendered.tsx";

/** A page that scrolls, in one readable column. */
export function Page(props: { title: string; lead?: ReactNode; children?: ReactNode }) {
  return (
    <main className={styles.page}>
      <div>
        <h1>
          <Prerendered text={props.title} />
        </h1>
        {props.lead && (
          <p className={styles.lead}>
            {typeof props.lead === "string" ? <Prerendered text={props.lead} /> : props.lead}
          </p>
        )}
      </div>
      {props.children}
    </main>
  );
}
