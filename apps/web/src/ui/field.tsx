import { type ComponentProps, type ReactNode, useId } from "react";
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
      <div>{children({ id, "aria-describedby": noteId })}</div>
      {note && <small id={noteId}>{note}</small>}
    </div>
  );
}

interface TextFieldProps extends ComponentProps<"input"> {
  label: string;
  note?: string;
  /** A button to go beside the box. */
  action?: ReactNode;
}

/** A box that a phone must not correct. It has no name, so no address gets its text. */
export function TextField({ label, note, action, ...input }: TextFieldProps) {
  return (
    <Field label={label} note={note}>
      {(control) => (
        <>
          <input
            type="text"
            autoCapitalize="none"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            {...control}
            {...input}
          />
          {action}
        </>
      )}
    </Field>
  );
}
