import { useRef } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import { Note } from "../../ui/panel.tsx";
import { Progress } from "../../ui/progress.tsx";
import styles from "./bringing.module.css";
import { readyReader } from "./reader.ts";
import type { useDoor } from "./use-door.ts";

interface DoorProps {
  door: ReturnType<typeof useDoor>;
  /** Whether it is the first thing to do on the page, and so stands out and explains itself. */
  leads?: boolean;
}

/** The button that chooses a screenshot, and what became of the last thing brought. */
export function Door({ door: { busy, problem, take }, leads }: DoorProps) {
  const picker = useRef<HTMLInputElement>(null);
  const text = t.gameReader.site;

  function choose() {
    readyReader();
    picker.current?.click();
  }

  function onChosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) take(file);
    // Or the same file could not be chosen twice.
    input.value = "";
  }

  return (
    <div className={styles.door}>
      <Button variant={leads ? "primary" : "plain"} onClick={choose}>
        {text.choose()}
      </Button>
      <input
        ref={picker}
        type="file"
        accept="image/png,image/jpeg"
        hidden
        onChange={({ target }) => onChosen(target)}
      />
      {leads && <Note>{text.ways()}</Note>}
      {busy && <Progress label={text.reading()} />}
      {problem && (
        <InView key={problem}>
          <Notice problem>{problem}</Notice>
        </InView>
      )}
    </div>
  );
}
