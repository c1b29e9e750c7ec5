import { type ReactNode, useId } from "react";
import styles from "./field.module.css";

interface FieldProps {
  label: string;
  note?: string;
  /** Spreads what it is given on its input. */
  children(control: { id: string; "aria-describedby"?: string }): ReactNode;
}

/** An input under its label. */
export function Field({ label, note, children }: FieldProps) {
  const id = useId();
  const noteId = note && `${id}-note`;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": noteId })}
      {note && <small id={noteId}>{note}</small>}
    </div>
  );
}
