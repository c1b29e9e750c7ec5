import { viewOf } from "@wordie/core";
import type { Review, ReviewedTurn } from "@wordie/core/coach";
import {
  describeLeft,
  describeLesson,
  describeLuck,
  describeOwnGame,
  describeResult,
  describeReview,
  describeTurn,
  shareOfReview,
  speakShown,
} from "@wordie/messages";
import type { Request } from "@wordie/play/coach";
import { canTryAgain } from "@wordie/play/insights";
import { codeOf, type ReviewInput } from "@wordie/play/review";
import { type CSSProperties, type ReactNode, useEffect, useMemo, useRef } from "react";
import { hrefOf } from "../../platform/routes.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { Columns, Headlines, Note, Panel } from "../../ui/panel.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { Bars, type ChartRow } from "../../ui/table.tsx";
import { TileRow } from "../../ui/tile.tsx";
import { useCoach } from "../../ui/use-coach.ts";
import { appearance } from "../settings/appearance.ts";
import styles from "./review.module.css";
import { Splits } from "./splits.tsx";

interface VerdictProps {
  review: Review;
  subject: ReviewInput;
}

/** On a logarithmic scale, since a good guess divides the words rather than subtracts from them. */
function wordsLeft({ turns }: Review): ChartRow[] {
  const start = turns[0]?.before ?? 0;
  const bar = (name: string, left: number): ChartRow => ({
    name,
    share: Math.min(1, Math.log(left + 1) / Math.log(start + 1)),
    value: left === 0 ? t.siteReview.solved() : left.toLocaleString(t.locale),
    stressed: left === 0,
  });
  return [
    bar(t.siteReview.start(), start),
    ...turns.map((turn) => bar(turn.guess.toUpperCase(), turn.after)),
  ];
}

function Sharing({ review, subject }: VerdictProps) {
  const { share, copied, fallback } = useSharing();
  const { highContrast } = useStored(appearance);
  const link = new URL(`${hrefOf("review")}#game=${codeOf(subject)}`, location.href).href;
  const text = () => `${shareOfReview(t, review, highContrast)}\n\n${link}`;
  return (
    <div className={styles.links}>
      <Button onClick={() => share(text())}>
        {copied ? t.siteReview.copied() : t.siteReview.share()}
      </Button>
      <LinkButton href={link}>{t.siteReview.link()}</LinkButton>
      {fallback}
    </div>
  );
}

/** The result and the lesson come first: they are all that many players will read. */
function Verdict({ review, subject }: VerdictProps) {
  const { grade, luck, turns } = review;
  const sentences = describeReview(t, review).join(" ");
  if (turns.length === 0) return <p>{sentences}</p>;
  const outOf100 = (value: number | null) => (value === null ? "–" : String(Math.round(value)));
  return (
    <>
      <p className={styles.result}>{describeResult(t, review)}</p>
      <p className={styles.lesson}>{describeLesson(t, review)}</p>
      <Headlines
        figures={[
          { name: t.siteReview.skill(), value: outOf100(grade), note: t.siteReview.outOf() },
          {
            name: t.siteReview.luck(),
            value: outOf100(luck === null ? null : luck * 100),
            note: luck === null ? t.siteReview.noLuck() : describeLuck(t, luck),
          },
        ]}
      />
      <Note>{sentences}</Note>
      <Bars caption={t.siteReview.wordsLeft()} bars={wordsLeft(review)} />
      <Sharing review={review} subject={subject} />
    </>
  );
}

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
  subject: ReviewInput;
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

function Turn({ turn, review, subject }: TurnProps) {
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

function OwnGame({ review }: { review: Review }) {
  const view = viewOf(review.own);
  const boards = "boards" in view ? view.boards : [];
  const style = { "--length": review.secrets[0]?.length } as CSSProperties;
  return (
    <Panel title={t.siteReview.own()}>
      <p>{describeOwnGame(t, review)}</p>
      <div className={styles.boards} data-several={boards.length > 1} style={style}>
        {boards.map(({ rows }, board) => (
          <div key={board} className={styles.own}>
            {rows.map(({ guess, marks }) => (
              <TileRow key={guess} letters={guess} marks={marks} />
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}

interface GradingProps {
  subject: ReviewInput | undefined;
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
  const isTouched = useRef(false);
  useEffect(() => {
    if (!request) return;
    function touch() {
      isTouched.current = true;
    }
    isTouched.current = false;
    addEventListener("pointerdown", touch);
    return () => removeEventListener("pointerdown", touch);
  }, [request]);
  // On a phone the form fills the screen, and the verdict would arrive unseen. But a page that the
  // player has touched while waiting must not move under their finger.
  useEffect(() => {
    if (ready && !isTouched.current) top.current?.scrollIntoView({ block: "nearest" });
  }, [ready]);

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
