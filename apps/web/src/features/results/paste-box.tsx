import { useId, useState } from "react";
import { Button } from "../../ui/button.tsx";
import styles from "./histories.module.css";

interface PasteBoxProps {
  label: string;
  action: string;
  /** Pasted text is read just as a file of it would be. */
  onGive(file: Blob): void;
}

export function PasteBox({ label, action, onGive }: PasteBoxProps) {
  const id = useId();
  const [pasted, setPasted] = useState("");
  const isEmpty = pasted.trim() === "";
  return (
    <div className={styles.form}>
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        rows={4}
        autoComplete="off"
        spellCheck={false}
        value={pasted}
        onChange={({ target }) => setPasted(target.value)}
      />
      <Button aria-disabled={isEmpty} onClick={() => isEmpty || onGive(new Blob([pasted]))}>
        {action}
      </Button>
    </div>
  );
}
