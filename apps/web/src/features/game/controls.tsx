/** What is around a board, alone or in a room: the toolbar's buttons and the status line. */
import type { View } from "@wordie/core";
import {
  describeHint,
  describeReply,
  describeSearchFailure,
  describeTurns,
  goalOf,
  type Hint,
} from "@wordie/messages";
import type { GameState } from "@wordie/play/game";
import type { ComponentProps } from "react";
import { t } from "../../platform/translator.ts";
import { Icon } from "../../ui/icon.tsx";
import { isAboutClue, refusalText } from "./events.ts";
import styles from "./game-screen.module.css";

interface ToolProps extends ComponentProps<"button"> {
  icon: ComponentProps<typeof Icon>["name"];
}

export function Tool({ icon, children, ...props }: ToolProps) {
  return (
    <button type="button" className={styles.tool} {...props}>
      <Icon name={icon} />
      <span>{children}</span>
    </button>
  );
}

const paragraphs = (lines: string[]) => lines.map((line) => <p key={line}>{line}</p>);

function plainLines(view: View): string[] {
  if (view.guesses.length === 0) return [goalOf(t, view.rules)];
  const reply = describeReply(t, view);
  return reply.length === 0 && view.status === "playing" ? [describeTurns(t, view)] : reply;
}

function HintBox(hint: Hint) {
  const { thinking, more, failure } = hint;
  const lines = describeHint(t, hint);
  return (
    <section className={styles.hint} aria-label={t.siteGame.hint()} aria-busy={thinking}>
      <Icon name="hint" />
      <div>
        {paragraphs(
          lines.length > 0
            ? lines
            : [failure ? describeSearchFailure(t, failure) : t.siteGame.thinking()],
        )}
        {more && lines.length > 0 && <small>{t.siteGame.askAgain()}</small>}
      </div>
    </section>
  );
}

/** Between board and keyboard: a refusal, else the coach's hint, else how the game stands. */
export function StatusLine({ state: { refusal, hint }, view }: { state: GameState; view: View }) {
  const refused = refusal && !isAboutClue(refusal) && (
    <p className={styles.refusal} key={refusal.number}>
      {refusalText(refusal)}
    </p>
  );
  return (
    <div className={styles.line}>
      {refused || (hint ? <HintBox {...hint} /> : paragraphs(plainLines(view)))}
    </div>
  );
}
