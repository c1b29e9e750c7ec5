import { plural, quoted } from "@wordie/core/wording";
import { describeSkipped, MAX_WORD_FILE_BYTES, parseWordFile, WordsError } from "@wordie/words";
import { useRef, useState } from "react";
import { describeLists } from "../site/small-print.ts";
import { saveWordList } from "../store/index.ts";
import { Button } from "../ui/button.tsx";
import { Notice, Reply } from "../ui/notice.tsx";
import styles from "./modes.module.css";
import type { OptionProps } from "./option-fields.tsx";

async function load(file: File): Promise<{ id?: string; message: string }> {
  const name = quoted(file.name);
  if (file.size > MAX_WORD_FILE_BYTES) {
    return { message: `${name} is over the limit of ${MAX_WORD_FILE_BYTES / 1e6} MB.` };
  }
  try {
    const parsed = parseWordFile(new Uint8Array(await file.arrayBuffer()), name);
    const { id, problem } = await saveWordList(parsed.distinct);
    const loaded = `${plural(parsed.words.length, "word")} loaded from ${name}.`;
    return { id, message: [loaded, describeSkipped(parsed), problem].filter(Boolean).join(" ") };
  } catch (error) {
    const unread = `${name} could not be read. Choose it again.`;
    return { message: error instanceof WordsError ? error.message : unread };
  }
}

export function WordFile({ options, change }: OptionProps) {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ id?: string; message: string }>();
  async function choose(field: HTMLInputElement) {
    const file = field.files?.[0];
    if (!file) return;
    const loaded = await load(file);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    field.value = "";
    setOutcome(loaded);
    if (loaded.id) change({ words: loaded.id });
  }
  function forget() {
    setOutcome(undefined);
    change({ words: undefined });
  }
  return (
    <fieldset className={styles.words}>
      <legend>Words</legend>
      <small>{options.words ? "Secrets come from your own word file." : describeLists()}</small>
      <input ref={input} type="file" hidden onChange={(event) => choose(event.target)} />
      <div>
        <Button onClick={() => input.current?.click()}>Choose a word file</Button>
        {options.words && <Button onClick={forget}>Stop using it</Button>}
      </div>
      {outcome && (
        <Reply key={outcome.message}>
          <Notice problem={!outcome.id}>{outcome.message}</Notice>
        </Reply>
      )}
    </fieldset>
  );
}
