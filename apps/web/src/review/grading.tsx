import type { Lists, PlayedGame } from "@wordie/core/coach";
import type { Graded } from "@wordie/core/coach/internal";
import { describeLuck, describeReview, siteReviewText } from "@wordie/messages";
import type { Request } from "@wordie/play";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { useCoach } from "../coach/use-coach.ts";
import { announce } from "../ui/announcer.tsx";
import { Bars, type ChartRow } from "../ui/bars.tsx";
import { Notice } from "../ui/notice.tsx";
import { Columns, Headlines, Note, Panel } from "../ui/panel.tsx";
import { Progress } from "../ui/progress.tsx";
import styles from "./review.module.css";
import { Turn } from "./turn.tsx";

/** On a logarithmic scale, since a good guess divides the words rather than subtracts from them. */
function wordsLeft({ turns }: Graded): ChartRow[] {
  const start = turns[0]?.before ?? 0;
  const bar = (name: string, left: number): ChartRow => ({
    name,
    share: Math.min(1, Math.log(left + 1) / Math.log(start + 1)),
    value: left === 0 ? siteReviewText.solved() : left.toLocaleString("en"),
    stressed: left === 0,
  });
  return [
    bar(siteReviewText.start(), start),
    ...turns.map((turn) => bar(turn.guess.toUpperCase(), turn.after)),
  ];
}

function Verdict({ review }: { review: Graded }) {
  const { grade, luck, turns } = review;
  const sentences = describeReview(review).join(" ");
  if (turns.length === 0) return <p>{sentences}</p>;
  const outOf100 = (value: number | null) => (value === null ? "–" : String(Math.round(value)));
  return (
    <>
      <Headlines
        figures={[
          { name: siteReviewText.skill(), value: outOf100(grade), note: siteReviewText.outOf() },
          {
            name: siteReviewText.luck(),
            value: outOf100(luck === null ? null : luck * 100),
            note: luck === null ? siteReviewText.noLuck() : describeLuck(luck),
          },
        ]}
      />
      <Note>{sentences}</Note>
      <Bars caption={siteReviewText.wordsLeft()} bars={wordsLeft(review)} />
    </>
  );
}

interface GradingProps {
  game: PlayedGame | undefined;
  lists: Promise<Lists> | undefined;
  /** The panel that says which game this is. */
  above: ReactNode;
  /** Shown while there is no game. */
  instead?: ReactNode;
}

export function Grading({ game, lists, above, instead }: GradingProps) {
  const request = useMemo((): Request<"review"> | undefined => {
    const time = { first: 1000, second: 8000 };
    return game && lists && { question: { kind: "review", game }, lists, time };
  }, [game, lists]);
  const { thought, failure, stale } = useCoach(request);
  const review = stale ? undefined : thought?.answer;
  const sentences = review && describeReview(review).join(" ");
  const top = useRef<HTMLDivElement>(null);
  const ready = review !== undefined;
  useEffect(() => void (sentences && announce(sentences)), [sentences]);
  // On a phone the form fills the screen, and the verdict would arrive unseen.
  useEffect(() => void (ready && top.current?.scrollIntoView({ block: "nearest" })), [ready]);

  const waiting =
    failure && !stale ? (
      <Notice problem>{failure}</Notice>
    ) : (
      <Progress label={siteReviewText.working()} />
    );
  const verdict = request && (
    <div ref={top} className={styles.verdict}>
      <Panel title={siteReviewText.verdict()}>
        {review ? <Verdict review={review} /> : waiting}
      </Panel>
    </div>
  );
  const turns = review && review.turns.length > 0 && (
    <Panel title={siteReviewText.turns()}>
      <ol className={styles.turns}>
        {review.turns.map((turn, index) => (
          <Turn key={index} turn={turn} kind={review.kind} opening={index === 0} />
        ))}
      </ol>
      {thought?.thinking && <Progress label={siteReviewText.deeper()} />}
    </Panel>
  );
  return (
    <Columns
      first={
        <>
          {above}
          {verdict}
        </>
      }
      second={request ? turns : instead}
    />
  );
}
