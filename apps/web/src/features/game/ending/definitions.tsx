import { define } from "@wordie/words";
import { useEffect, useState } from "react";
import { t } from "../../../platform/translator.ts";
import { Dialog } from "../../../ui/dialog.tsx";

/** `otherwise` stands in for a definition that is missing, or that cannot be fetched. */
export function Definition({ word, otherwise = "" }: { word: string; otherwise?: string }) {
  const [meaning, setMeaning] = useState("");
  useEffect(() => {
    define(word)
      .catch(() => undefined)
      .then((found) => setMeaning(found ?? otherwise));
  }, [word, otherwise]);
  return (
    <p>
      {meaning && (
        <span>
          <dfn translate="no">{`${word}:`}</dfn> {meaning}
        </span>
      )}
    </p>
  );
}

export function Definitions({ words, onClose }: { words: readonly string[]; onClose(): void }) {
  return (
    <Dialog title={t.siteGame.ending.definitions()} onClose={onClose}>
      {words.map((word) => (
        <Definition key={word} word={word} otherwise={t.siteGame.ending.noDefinition()} />
      ))}
    </Dialog>
  );
}
