import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./field.module.css";

interface FieldProps {
  label: string;
  note?: string;
  /** Spreads what it is given on its input. */
  children(control: { id: string; "aria-describedby"?: string }): ReactNode;
}

/** An input under its label. */
function Field({ label, note, children }: FieldProps) {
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

interface SelectProps<Value> {
  label: string;
  note?: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange(value: Value): void;
}

export function Select<Value>({ label, note, value, options, onChange }: SelectProps<Value>) {
  return (
    <Field label={label} note={note}>
      {(control) => (
        <select
          {...control}
          value={String(value)}
          onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] as Value)}
        >
          {options.map(([option, text]) => (
            <option key={text} value={String(option)}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
