import { define } from "@wordie/words";
import { useEffect, useState } from "react";
import { Dialog } from "../ui/dialog.tsx";

/** Says nothing of a word that has no definition, or whose definition cannot be fetched. */
export function Definition({ word }: { word: string }) {
  const [meaning, setMeaning] = useState<string>();
  useEffect(() => void define(word).then(setMeaning, () => {}), [word]);
  return (
    <p>
      <dfn translate="no">{meaning ? `${word}:` : word}</dfn> <span>{meaning}</span>
    </p>
  );
}

export function Definitions({ words, onClose }: { words: readonly string[]; onClose(): void }) {
  return (
    <Dialog title="Definitions" onClose={onClose}>
      {words.map((word) => (
        <Definition key={word} word={word} />
      ))}
    </Dialog>
  );
}
