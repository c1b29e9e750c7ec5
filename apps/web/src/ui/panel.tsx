import { type ReactNode, useId } from "react";
import styles from "./panel.module.css";

interface PanelProps {
  title?: string;
  /** A button to go beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** A card on a page, named by its heading. */
export function Panel({ title, action, children }: PanelProps) {
  const id = useId();
  return (
    <section className={styles.panel} aria-labelledby={title && id}>
      {title && (
        <div className={styles.title}>
          <h2 id={id}>{title}</h2>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}

/** Stacks of panels. Where there is room, the second goes beside the other two. */
export function Columns({
  first,
  second,
  third,
}: Record<"first" | "second", ReactNode> & { third?: ReactNode }) {
  return (
    <div className={styles.columns}>
      <div>{first}</div>
      <div>{second}</div>
      {third && <div>{third}</div>}
    </div>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={styles.note}>{children}</p>;
}

/** A few headline numbers. */
export function Headlines({
  figures,
}: {
  figures: { name: string; value: string; note: string }[];
}) {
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
