import { useRef } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useReading } from "../lists/use-reading.ts";

interface Props {
  list: "answers" | "guesses";
  onChange(words: readonly string[] | undefined): void;
}

/** A word file in place of one of the usual lists, for as long as the page is open. */
export function OwnList({ list, onChange }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const { reading, problem, read, clear } = useReading(({ file }) => onChange(file.secrets));

  async function choose(field: HTMLInputElement) {
    const file = field.files?.[0];
    if (file) await read(file);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    field.value = "";
  }

  function forget() {
    clear();
    onChange(undefined);
  }

  return (
    <>
      <input ref={input} type="file" hidden onChange={(event) => choose(event.target)} />
      <Button onClick={reading ? forget : () => input.current?.click()}>
        {(reading ? t.siteOpeners.lists.forget : t.siteOpeners.lists.choose)({ list })}
      </Button>
      {problem && <Notice problem>{problem}</Notice>}
      {reading && <Notice>{reading.message}</Notice>}
    </>
  );
}
