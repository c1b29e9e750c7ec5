import { type ReactNode, useId } from "react";
import styles from "./panels.module.css";

/** A card on a page, named by its heading. */
export function Panel({ title, children }: { title?: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className={styles.panel} aria-labelledby={title && id}>
      {title && <h2 id={id}>{title}</h2>}
      {children}
    </section>
  );
}

/** Two stacks of panels, side by side where there is room. */
export function Columns({ first, second }: { first: ReactNode; second: ReactNode }) {
  return (
    <div className={styles.columns}>
      <div>{first}</div>
      <div>{second}</div>
    </div>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={styles.note}>{children}</p>;
}

/** A few headline numbers. */
export function Figures({ figures }: { figures: { name: string; value: string; note: string }[] }) {
  return (
    <dl className={styles.figures}>
      {figures.map(({ name, value, note }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{value}</b> <span className={styles.note}>{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
