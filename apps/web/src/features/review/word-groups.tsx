import type { Group, Review, ReviewedTurn } from "@wordie/core/coach";
import { describeSplit, describeWord, reviewText } from "@wordie/messages";
import { t } from "../../platform/translator.ts";
import styles from "./review.module.css";

/** Each group is as wide as it is likely. The words beneath say what the picture shows. */
function Split({ guess, groups }: { guess: string; groups: Group[] }) {
  return (
    <>
      <b translate="no">{guess}</b>
      <div className={styles.blocks} aria-hidden>
        {groups.map(({ marks, share, held }) => (
          <span key={marks} data-held={held} style={{ flex: `${1000 * share} 1 0` }} />
        ))}
      </div>
      <small>{describeSplit(t, groups)}</small>
    </>
  );
}

/** How the guess and the advice would each have split the words. */
export function Splits({
  turn,
  review = {},
}: {
  turn: ReviewedTurn;
  review?: Pick<Review, "written">;
}) {
  const { splits, fits } = turn;
  const [guess, advice] = [describeWord(turn.guess, review), describeWord(turn.advice, review)];
  if (!splits || fits[splits.board] === 1) return null;
  return (
    <div className={styles.splits}>
      {fits.length > 1 && <small>{reviewText(t).splitOnBoard({ board: splits.board + 1 })}</small>}
      <Split guess={guess} groups={splits.played} />
      {advice !== guess && <Split guess={advice} groups={splits.advised} />}
    </div>
  );
}
