import { takeHint, type View } from "@wordie/core";
import { goalOf } from "@wordie/core/wording";
import { siteGameText } from "@wordie/messages";
import { describeLetter, describeTurns } from "../board/narration.ts";
import { Icon } from "../ui/icon.tsx";
import styles from "./status-line.module.css";
import type { TableState } from "./table.ts";
import { useHint } from "./use-hint.ts";

function plainLines(view: View): string[] {
  if (view.guesses.length === 0) return [goalOf(view.rules)];
  if (view.kind === "hangman") return describeLetter(view);
  return view.status === "playing" ? [describeTurns(view)] : [];
}

/** Between board and keyboard: a refusal, else the coach's hint, else how the game stands. */
export function StatusLine({ state, view }: { state: TableState; view: View }) {
  const { game, refusal } = state;
  const { lines, thinking } = useHint(game, view);
  if (refusal) {
    return (
      <div className={styles.line}>
        <p className={styles.refusal} key={refusal.number}>
          {refusal.message}
        </p>
      </div>
    );
  }
  if (game && view.hintStep > 0) {
    const more = takeHint(game, new Date()) !== game;
    return (
      <div className={styles.line}>
        <section className={styles.hint} aria-label={siteGameText.hint()} aria-busy={thinking}>
          <Icon name="hint" />
          <div>
            {(lines.length > 0 ? lines : [siteGameText.thinking()]).map((line) => (
              <p key={line}>{line}</p>
            ))}
            {more && <small>{siteGameText.askAgain()}</small>}
          </div>
        </section>
      </div>
    );
  }
  return (
    <div className={styles.line}>
      {plainLines(view).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
