import { gameReaderText } from "@wordie/messages";
import type { Typo } from "@wordie/play/game-reader";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import styles from "./game-reader.module.css";

/** Asks about a word that the dictionary lacks, and offers the nearest one. */
export function TypoQuery({ typo, onReply }: { typo: Typo; onReply(word: string): void }) {
  const { word, meant, why } = typo;
  return (
    <InView key={word}>
      <Notice problem>{why}</Notice>
      <div className={styles.replies}>
        {meant && (
          <Button variant="primary" onClick={() => onReply(meant)}>
            {gameReaderText(t).site.use({ word: meant.toUpperCase() })}
          </Button>
        )}
        <Button onClick={() => onReply(word)}>
          {gameReaderText(t).site.keep({ word: word.toUpperCase() })}
        </Button>
      </div>
    </InView>
  );
}
