import { type ReactNode, useId, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import styles from "./lists.module.css";

interface SourcesProps {
  /** Hears of a chosen file, and of the typed text as it changes: nothing once that is empty. */
  onSource(source: Blob | undefined): void;
  /** Further buttons. */
  children?: ReactNode;
}

/** The two ways to bring words: a file, or text typed or pasted straight in. */
export function Sources({ onSource, children }: SourcesProps) {
  const input = useRef<HTMLInputElement>(null);
  const [isTyping, setTyping] = useState(false);
  const id = useId();
  function choose(field: HTMLInputElement) {
    const file = field.files?.[0];
    if (!file) return;
    setTyping(false);
    onSource(file);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    field.value = "";
  }
  return (
    <>
      <input ref={input} type="file" hidden onChange={(event) => choose(event.target)} />
      <div className={styles.buttons}>
        <Button onClick={() => input.current?.click()}>{t.siteLists.choose()}</Button>
        <Button aria-expanded={isTyping} onClick={() => setTyping(!isTyping)}>
          {t.siteLists.type()}
        </Button>
        {children}
      </div>
      {isTyping && (
        <div className={styles.typed}>
          <label htmlFor={id}>{t.siteLists.typed()}</label>
          <textarea
            id={id}
            rows={5}
            autoCapitalize="none"
            autoCorrect="off"
            aria-describedby={`${id}-note`}
            // biome-ignore lint/a11y/noAutofocus: the player has just asked to type
            autoFocus
            onChange={({ target }) =>
              onSource(target.value.trim() ? new Blob([target.value]) : undefined)
            }
          />
          <small id={`${id}-note`}>{t.siteLists.typedNote()}</small>
        </div>
      )}
    </>
  );
}
