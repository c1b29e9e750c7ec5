import type { Graded, GradedTurn } from "@wordie/core/coach/internal";
import { describeTurn, siteReviewText, speakShown } from "@wordie/messages";
import type { CSSProperties } from "react";
import { TileRow } from "../ui/tile-row.tsx";
import styles from "./review.module.css";

function Letter({ guess, marks: [shown] }: GradedTurn) {
  const word = shown ?? "";
  return (
    <div className={styles.letter}>
      <TileRow letters={guess} marks={word.includes(guess) ? "G" : "B"} />
      <span role="img" aria-label={speakShown(word)} translate="no">
        {word.toUpperCase()}
      </span>
    </div>
  );
}

function MarkedRows({ guess, marks }: GradedTurn) {
  const open = marks.flatMap((row, board) => (row ? { row, board: board + 1 } : []));
  const several = marks.length > 1;
  const style = { "--length": guess.length } as CSSProperties;
  return (
    <div className={styles.boards} data-several={several} style={style}>
      {open.map(({ row, board }) => (
        <div key={board}>
          {several && <small>{siteReviewText.board({ number: board })}</small>}
          <TileRow letters={guess} marks={row} />
        </div>
      ))}
    </div>
  );
}

interface TurnProps {
  turn: GradedTurn;
  kind: Graded["kind"];
  /** The opening is shown, but does not count towards the grade. */
  opening: boolean;
}

export function Turn({ turn, kind, opening }: TurnProps) {
  const [left, choice, ...clues] = describeTurn(turn, kind);
  return (
    <li>
      <div className={styles.played}>
        {kind === "hangman" ? <Letter {...turn} /> : <MarkedRows {...turn} />}
        <p className={styles.grade} data-top={!opening && turn.grade === 100}>
          <b>{turn.grade}</b> <span>{siteReviewText.gradeOf({ opening })}</span>
        </p>
      </div>
      <p>{choice}</p>
      <p className={styles.aside}>{left}</p>
      {clues.map((clue) => (
        <p key={clue} className={styles.clue}>
          {clue}
        </p>
      ))}
    </li>
  );
}
