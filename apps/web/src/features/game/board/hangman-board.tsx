import type { HangmanView } from "@wordie/core";
import { describeTurns } from "@wordie/messages";
import { type GameState, placesOf } from "@wordie/play";
import { type CSSProperties, useState } from "react";
import { t } from "../../../platform/translator.ts";
import { Button } from "../../../ui/button.tsx";
import { lazyDialog } from "../../../ui/lazy-dialog.tsx";
import { Balloons } from "./balloons.tsx";
import { Gallows } from "./gallows.tsx";
import styles from "./hangman-board.module.css";
import { HiddenWord } from "./hidden-word.tsx";

const WholeWord = lazyDialog(async () => (await import("./whole-word.tsx")).WholeWord);

export interface HangmanIntents {
  clue(): void;
  guess(word: string): void;
}

export function HangmanBoard(props: {
  view: HangmanView;
  state: GameState;
  intents: HangmanIntents;
}) {
  const { view, state, intents } = props;
  const { rules, shown, guesses, turnsLeft, status } = view;
  const [isSpelling, setSpelling] = useState(false);
  const picture = { misses: rules.guesses - turnsLeft, limit: rules.guesses, status };
  return (
    <section
      className={styles.hangman}
      aria-label={t.siteGame.board.one()}
      style={{ "--letters": shown.length } as CSSProperties}
    >
      <div className={styles.picture}>
        <Gallows {...picture} />
        <Balloons {...picture} />
        <div className={styles.asks}>
          {state.game?.offersClue && (
            <Button onClick={intents.clue}>{t.siteGame.board.clue()}</Button>
          )}
          {rules.whole && status === "playing" && (
            <Button onClick={() => setSpelling(true)}>{t.siteGame.board.whole()}</Button>
          )}
        </div>
      </div>
      <p className={styles.left}>{status === "playing" && describeTurns(t, view)}</p>
      <div className={styles.word}>
        {state.game && (
          <HiddenWord places={placesOf(view)} fresh={guesses.length > state.earlier} />
        )}
      </div>
      {isSpelling && <WholeWord onGuess={intents.guess} onClose={() => setSpelling(false)} />}
    </section>
  );
}
