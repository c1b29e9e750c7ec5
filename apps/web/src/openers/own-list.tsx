import { quoted } from "@wordie/core/internal";
import { siteWorkbenchText as text } from "@wordie/messages";
import { useRef, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

interface Props {
  list: "answers" | "guesses";
  inUse: boolean;
  onChange(words: readonly string[] | undefined): void;
}

/** A word file in place of one of the usual lists, for as long as the page is open. */
export function OwnList({ list, inUse, onChange }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState<{ message: string; problem: boolean }>();

  async function choose(field: HTMLInputElement) {
    const file = field.files?.[0];
    if (!file) return;
    const name = quoted(file.name);
    const read = await import("../site/read-file.ts")
      .then(({ wordsOf }) => wordsOf(file, name))
      .catch(() => text.lists.unreadable({ name }));
    field.value = "";
    if (typeof read === "string") return setNews({ message: read, problem: true });
    const said = [text.lists.loaded({ list, count: read.words.length, name }), read.skipped];
    setNews({ message: said.filter(Boolean).join(" "), problem: false });
    onChange(read.words);
  }

  function forget() {
    setNews(undefined);
    onChange(undefined);
  }

  return (
    <>
      <input ref={input} type="file" hidden onChange={(event) => choose(event.target)} />
      <Button onClick={inUse ? forget : () => input.current?.click()}>
        {(inUse ? text.lists.forget : text.lists.choose)({ list })}
      </Button>
      {news && <Notice problem={news.problem}>{news.message}</Notice>}
    </>
  );
}
