import type { Review, ReviewedTurn } from "@wordie/core/coach";
import { describeLeft, describeTurn, speakShown } from "@wordie/messages";
import { codeOf, type Subject } from "@wordie/play";
import { canTryAgain } from "@wordie/play/practice";
import type { CSSProperties } from "react";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { LinkButton } from "../../ui/button.tsx";
import { TileRow } from "../../ui/tile-row.tsx";
import styles from "./review.module.css";
import { Splits } from "./splits.tsx";

function Letter({ guess, marks: [shown] }: ReviewedTurn) {
  const word = shown ?? "";
  return (
    <div className={styles.letter}>
      <TileRow letters={guess} marks={word.includes(guess) ? "G" : "B"} />
      <span role="img" aria-label={speakShown(t, word)} translate="no">
        {word.toUpperCase()}
      </span>
    </div>
  );
}

function MarkedRows({ guess, marks }: ReviewedTurn) {
  const open = marks.flatMap((row, board) => (row ? { row, board: board + 1 } : []));
  const several = marks.length > 1;
  const style = { "--length": guess.length } as CSSProperties;
  return (
    <div className={styles.boards} data-several={several} style={style}>
      {open.map(({ row, board }) => (
        <div key={board}>
          {several && <small>{t.siteReview.board({ number: board })}</small>}
          <TileRow letters={guess} marks={row} />
        </div>
      ))}
    </div>
  );
}

interface TurnProps {
  turn: ReviewedTurn;
  review: Review;
  subject: Subject;
}

function TryAgain({ turn, review, subject }: TurnProps) {
  const number = review.turns.indexOf(turn) + 1;
  return (
    <div className={styles.again}>
      <LinkButton href={`${hrefOf("practice")}#game=${codeOf(subject)}&turn=${number}`}>
        {t.practice.again()}
      </LinkButton>
    </div>
  );
}

export function Turn({ turn, review, subject }: TurnProps) {
  const { outcome, judgement } = describeTurn(t, turn, review);
  const counted = turn.counts ? "skill" : turn.forced ? "forced" : "opening";
  return (
    <li>
      <div className={styles.played}>
        {review.kind === "hangman" ? <Letter {...turn} /> : <MarkedRows {...turn} />}
        <p className={styles.grade} data-top={turn.counts && turn.grade === 100}>
          {turn.counts && <b>{turn.grade}</b>} <span>{t.siteReview.gradeOf({ counted })}</span>
        </p>
      </div>
      <p className={turn.illegal ? styles.illegal : undefined}>{judgement}</p>
      <Splits turn={turn} />
      <p className={styles.aside}>{outcome}</p>
      {turn !== review.turns[0] && (
        <p className={styles.aside}>
          {t.siteReview.left()}{" "}
          <span translate="no">{describeLeft(t, turn, review).join(". ")}</span>
        </p>
      )}
      {canTryAgain(turn, review) && <TryAgain turn={turn} review={review} subject={subject} />}
    </li>
  );
}
