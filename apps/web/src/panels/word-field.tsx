import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./panels.module.css";

interface WordFieldProps extends ComponentProps<"input"> {
  label: string;
  note?: string;
  /** A button to go beside the box. */
  action?: ReactNode;
}

/** A box for guesses, which a phone must not correct. It has no name, so no address gets its text. */
export function WordField({ label, note, action, ...input }: WordFieldProps) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div>
        <input
          id={id}
          type="text"
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          aria-describedby={note && `${id}-note`}
          {...input}
        />
        {action}
      </div>
      {note && (
        <p id={`${id}-note`} className={styles.note}>
          {note}
        </p>
      )}
    </div>
  );
}
