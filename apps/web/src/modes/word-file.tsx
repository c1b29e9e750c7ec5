import { quoted } from "@wordie/core/internal";
import { siteModesText } from "@wordie/messages";
import { useRef, useState } from "react";
import { room } from "../site/room.ts";
import { describeLists } from "../site/small-print.ts";
import { Button } from "../ui/button.tsx";
import { InView, Notice } from "../ui/notice.tsx";
import styles from "./modes.module.css";

const text = siteModesText.words;

async function load(file: File): Promise<{ id?: string; message: string }> {
  const name = quoted(file.name);
  const read = await import("../site/read-file.ts")
    .then(({ wordsOf }) => wordsOf(file, name))
    .catch(() => text.unreadable({ name }));
  if (typeof read === "string") return { message: read };
  const { id, unsaved } = await room.archive.saveList(read.words);
  const said = [
    text.loaded({ count: read.count, name }),
    read.skipped,
    unsaved && text.unsaved({ why: unsaved }),
  ];
  return { id, message: said.filter(Boolean).join(" ") };
}

export function WordFile({ inUse, onChange }: { inUse: boolean; onChange(id?: string): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ id?: string; message: string }>();
  async function choose(field: HTMLInputElement) {
    const file = field.files?.[0];
    if (!file) return;
    const loaded = await load(file);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    field.value = "";
    setOutcome(loaded);
    if (loaded.id) onChange(loaded.id);
  }
  function forget() {
    setOutcome(undefined);
    onChange(undefined);
  }
  return (
    <fieldset className={styles.words}>
      <legend>{text.title()}</legend>
      <small>{inUse ? text.own() : describeLists()}</small>
      <input ref={input} type="file" hidden onChange={(event) => choose(event.target)} />
      <div className={styles.buttons}>
        <Button onClick={() => input.current?.click()}>{text.choose()}</Button>
        {inUse && <Button onClick={forget}>{text.stop()}</Button>}
      </div>
      {outcome && (
        <InView key={outcome.message}>
          <Notice problem={!outcome.id}>{outcome.message}</Notice>
        </InView>
      )}
    </fieldset>
  );
}
