import { useId } from "react";
import styles from "./radios.module.css";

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
