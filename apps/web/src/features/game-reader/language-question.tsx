import { nameOfLanguage } from "@wordie/core/rules";
import { gameReaderText } from "@wordie/messages";
import { otherLanguageOf } from "@wordie/play/game-reader";
import { useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import styles from "./game-reader.module.css";

/**
 * Asks about words that seem to be of another language than the page's. `isSettled` once they are
 * known not to be, or the player has kept the page's language for this game.
 */
export function useLanguageQuestion(
  words: readonly string[],
  language = "en",
  onChoose: (language: string) => void,
) {
  const [kept, setKept] = useState<string>();
  const key = [language, ...words].join(" ").toLowerCase();
  const found = useLoaded(key, async () => {
    // If the words did not load, the coach says so.
    const other = await otherLanguageOf(words, { language }, platform.shelf).catch(() => undefined);
    return { key, other };
  });
  const isKept = kept !== undefined && key.startsWith(kept);
  const other = found?.key === key && !isKept ? found.other : undefined;
  const text = gameReaderText(t);
  const question = other && (
    <InView key={key}>
      <Notice>{text.otherLanguage({ language: nameOfLanguage(other) })}</Notice>
      <div className={styles.replies}>
        <Button variant="primary" onClick={() => onChoose(other)}>
          {text.site.use({ word: nameOfLanguage(other) })}
        </Button>
        <Button onClick={() => setKept(key)}>
          {text.site.keep({ word: nameOfLanguage(language) })}
        </Button>
      </div>
    </InView>
  );
  return { question, isSettled: found?.key === key && !other };
}
