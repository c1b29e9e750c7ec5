import { describeLesson, describeResult, describeReview } from "@wordie/messages";
import type { Request, Subject } from "@wordie/play";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { Progress } from "../../ui/progress.tsx";
import { useCoach } from "../../ui/use-coach.ts";
import { OwnGame } from "./own-game.tsx";
import styles from "./review.module.css";
import { Turn } from "./turn.tsx";
import { Verdict } from "./verdict.tsx";

interface GradingProps {
  subject: Subject | undefined;
  /** The panel that says which game this is. */
  above: ReactNode;
  /** What can be done with the game, under its verdict. */
  below?: ReactNode;
  /** Shown while there is no game. */
  instead?: ReactNode;
}

export function Grading({ subject, above, below, instead }: GradingProps) {
  const request = useMemo((): Request<"review"> | undefined => {
    return (
      subject && { question: { kind: "review", game: subject.game }, lists: subject.loadLists() }
    );
  }, [subject]);
  const { update, failure, stale } = useCoach(request);
  const review = stale ? undefined : update?.answer;
  const sentences =
    review &&
    [describeResult(t, review), describeLesson(t, review), ...describeReview(t, review)].join(" ");
  const top = useRef<HTMLDivElement>(null);
  const ready = review !== undefined;
  useEffect(() => void (sentences && announce(sentences)), [sentences]);
  // On a phone the form fills the screen, and the verdict would arrive unseen.
  useEffect(() => void (ready && top.current?.scrollIntoView({ block: "nearest" })), [ready]);

  const waiting =
    failure && !stale ? (
      <Notice problem>{failure}</Notice>
    ) : (
      <Progress label={t.siteReview.working()} />
    );
  const verdict = subject && (
    <div ref={top} className={styles.verdict}>
      <Panel title={t.siteReview.verdict()}>
        {review ? <Verdict review={review} subject={subject} /> : waiting}
      </Panel>
    </div>
  );
  const turns = subject && review && review.turns.length > 0 && (
    <>
      <Panel title={t.siteReview.turns()}>
        <ol className={styles.turns}>
          {review.turns.map((turn, index) => (
            <Turn key={index} turn={turn} review={review} subject={subject} />
          ))}
        </ol>
        {review.turns[0]?.splits && <Note>{t.siteReview.splitNote()}</Note>}
      </Panel>
      <OwnGame review={review} />
    </>
  );
  return (
    <Columns
      first={
        <>
          {above}
          {verdict}
          {review && below && <Panel>{below}</Panel>}
        </>
      }
      second={request ? turns : instead}
    />
  );
}
