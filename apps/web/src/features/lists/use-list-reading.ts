import { quoted } from "@wordie/core";
import { siteListsText } from "@wordie/messages/site";
import type { ListFile, ReadingChoices } from "@wordie/words";
import { useRef, useState } from "react";
import { t } from "../../platform/translator.ts";

/** A file or typed text, as it was last read. */
export interface Reading {
  source: Blob;
  choices: ReadingChoices;
  file: ListFile;
  /** How many words there were, and how they were found. */
  message: string;
}

/** Reads one source after another. A reading that fails leaves the last good one as it was. */
export function useReading(onRead: (reading: Reading) => void) {
  const [reading, setReading] = useState<Reading>();
  const [problem, setProblem] = useState<string>();
  const [isReading, setIsReading] = useState(false);
  const latest = useRef(0);

  async function read(source: Blob, choices: ReadingChoices = {}) {
    const turn = ++latest.current;
    setIsReading(true);
    const name = quoted(source instanceof File ? source.name : siteListsText(t).typed());
    const found = await import("./read-list.ts")
      .then(({ readList }) => readList(source, name, choices))
      .catch(() => siteListsText(t).unreadable({ name }));
    if (turn !== latest.current) return;
    setIsReading(false);
    setProblem(typeof found === "string" ? found : undefined);
    if (typeof found === "string") return;
    const { count } = found.file;
    const loaded =
      source instanceof File
        ? siteListsText(t).loaded({ count, name })
        : siteListsText(t).loadedTyped({ count });
    const next = {
      source,
      choices,
      file: found.file,
      message: `${loaded} ${found.reading}`.trim(),
    };
    setReading(next);
    onRead(next);
  }
  function clear() {
    latest.current++;
    setIsReading(false);
    setReading(undefined);
    setProblem(undefined);
  }
  return { reading, problem, isReading, read, clear };
}
