import type { Typo } from "@wordie/play/game-reader";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import styles from "./review.module.css";

/** Asks about a last word that the dictionary lacks, before the game is graded against it. */
export function TypoQuery({ typo, onReply }: { typo: Typo; onReply(word: string): void }) {
  const { word, meant, why } = typo;
  return (
    <InView key={word}>
      <Notice problem>{why}</Notice>
      <div className={styles.links}>
        {meant && (
          <Button variant="primary" onClick={() => onReply(meant)}>
            {t.gameReader.site.use({ word: meant.toUpperCase() })}
          </Button>
        )}
        <Button onClick={() => onReply(word)}>
          {t.gameReader.site.keep({ word: word.toUpperCase() })}
        </Button>
      </div>
    </InView>
  );
}
