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
            <option key={String(option)} value={String(option)}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface RadiosProps<Value> {
  label: string;
  /** For a choice that speaks for itself, the label is only read aloud. */
  hideLabel?: boolean;
  note?: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange(value: Value): void;
}

/** Radio buttons drawn as one strip. */
export function Radios<Value>(props: RadiosProps<Value>) {
  const { label, hideLabel, note, value, options, onChange } = props;
  const name = useId();
  return (
    <fieldset className={styles.radios}>
      <legend className={hideLabel ? "visually-hidden" : undefined}>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps) {
  return (
    <label className={styles.switch}>
      <span>
        <b>{label}</b> {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}
