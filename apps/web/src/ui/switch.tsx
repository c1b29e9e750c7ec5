import styles from "./switch.module.css";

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
