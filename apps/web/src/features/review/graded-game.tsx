import { viewOf } from "@wordie/core";
import { GOOD_GRADE, type Review, type ReviewedTurn } from "@wordie/core/coach";
import {
  describeLeft,
  describeLesson,
  describeLuck,
  describeOwnGame,
  describeResult,
  describeReview,
  describeTurn,
  describeWord,
  practiceText,
  reviewText,
  shareOfReview,
  speakShown,
  tilesOf,
} from "@wordie/messages";
import { siteReviewText } from "@wordie/messages/site";
import type { Request } from "@wordie/play/coach";
import { canTryAgain } from "@wordie/play/insights";
import { codeOf, type ReviewInput } from "@wordie/play/review";
import {
  type CSSProperties,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
} from "react";
import { addressOf, hrefOf } from "../../platform/routes.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { Columns, Headlines, Note, Panel } from "../../ui/panel.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { Bars, type ChartRow } from "../../ui/table.tsx";
import { TileRow } from "../../ui/tile.tsx";
import { useCoach } from "../../ui/use-coach.ts";
import { appearance } from "../settings/appearance.ts";
import styles from "./review.module.css";
import { Splits } from "./word-groups.tsx";

interface VerdictProps {
  review: Review;
  subject: ReviewInput;
}

/** On a logarithmic scale, since a good guess divides the words rather than subtracts from them. */
function wordsLeft(review: Review): ChartRow[] {
  const { turns } = review;
  const start = turns[0]?.before ?? 0;
  const bar = (name: string, left: number): ChartRow => ({
    name,
    share: Math.min(1, Math.log(left + 1) / Math.log(start + 1)),
    value: left === 0 ? siteReviewText(t).solved() : left.toLocaleString(t.locale),
    stressed: left === 0,
  });
  return [
    bar(siteReviewText(t).start(), start),
    ...turns.map((turn) => bar(describeWord(turn.guess, review), turn.after)),
  ];
}

function Sharing({ review, subject }: VerdictProps) {
  const { share, copied, fallback } = useSharing();
  const { highContrast } = useStored(appearance);
  const link = new URL(`${addressOf("review")}#game=${codeOf(subject)}`, location.href).href;
  const text = () => `${shareOfReview(t, review, highContrast)}\n\n${link}`;
  return (
    <div className={styles.links}>
      <Button onClick={() => share(text())}>
        {copied ? siteReviewText(t).copied() : siteReviewText(t).share()}
      </Button>
      <LinkButton href={link}>{siteReviewText(t).link()}</LinkButton>
      {fallback}
    </div>
  );
}

function Letter({ guess, marks: [shown] }: ReviewedTurn) {
  const word = shown ?? "";
  return (
    <span className={styles.letter}>
      <TileRow letters={guess} marks={word.includes(guess) ? "G" : "B"} />
      <span role="img" aria-label={speakShown(t, word)} translate="no">
        {word.toUpperCase()}
      </span>
    </span>
  );
}

function MarkedRows({ guess, marks }: Pick<ReviewedTurn, "guess" | "marks">) {
  const open = marks.flatMap((row, board) => (row ? { row, board: board + 1 } : []));
  const several = marks.length > 1;
  return (
    <span className={styles.boards} data-several={several}>
      {open.map(({ row, board }) => (
        <span key={board}>
          {several && <small>{siteReviewText(t).board({ number: board })}</small>}
          <TileRow letters={guess} marks={row} />
        </span>
      ))}
    </span>
  );
}

/** A row of the board with its grade. A tap opens the reason and the figures. */
function Turn({ turn, review, subject }: VerdictProps & { turn: ReviewedTurn }) {
  const { outcome, judgement } = describeTurn(t, turn, review);
  const index = review.turns.indexOf(turn);
  const counted = turn.counts ? "skill" : turn.forced ? "forced" : "opening";
  return (
    <li>
      <details>
        <summary className={styles.played} data-lesson={index === review.lesson?.turn}>
          {review.kind === "hangman" ? (
            <Letter {...turn} />
          ) : (
            <MarkedRows guess={tilesOf(turn.guess, review)} marks={turn.marks} />
          )}
          <span className={styles.grade} data-good={turn.counts && turn.grade >= GOOD_GRADE}>
            {turn.counts && <b>{turn.grade}</b>}{" "}
            <span className={turn.counts ? "visually-hidden" : undefined}>
              {siteReviewText(t).gradeOf({ counted })}
            </span>
          </span>
          <Icon name="down" />
        </summary>
        <div className={styles.reason}>
          <p className={turn.illegal ? styles.illegal : undefined}>{judgement}</p>
          <Splits turn={turn} review={review} />
          <p className={styles.aside}>{outcome}</p>
          {index > 0 && (
            <p className={styles.aside}>
              {siteReviewText(t).left()}{" "}
              <span translate="no">{describeLeft(t, turn, review).join(". ")}</span>
            </p>
          )}
          {canTryAgain(turn, review) && (
            <div className={styles.again}>
              <LinkButton href={`${hrefOf("practice")}#game=${codeOf(subject)}&turn=${index + 1}`}>
                {practiceText(t).again()}
              </LinkButton>
            </div>
          )}
        </div>
      </details>
    </li>
  );
}

function OwnGame({ review }: { review: Review }) {
  const view = viewOf(review.own);
  const boards = "boards" in view ? view.boards : [];
  return (
    <section className={styles.form} aria-label={siteReviewText(t).own()}>
      <p>{describeOwnGame(t, review)}</p>
      <div className={styles.boards} data-several={boards.length > 1}>
        {boards.map(({ rows }, board) => (
          <div key={board} className={styles.own}>
            {rows.map(({ guess, marks }) => (
              <TileRow key={guess} letters={tilesOf(guess, review)} marks={marks} />
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

function Figures({ review }: { review: Review }) {
  const { grade, luck, turns } = review;
  const outOf100 = (value: number | null) => (value === null ? "–" : String(Math.round(value)));
  return (
    <details>
      <summary className={styles.more}>
        {siteReviewText(t).more()}
        <Icon name="down" />
      </summary>
      <div className={styles.form}>
        <Headlines
          figures={[
            {
              name: siteReviewText(t).skill(),
              value: outOf100(grade),
              note: siteReviewText(t).outOf(),
            },
            {
              name: siteReviewText(t).luck(),
              value: outOf100(luck === null ? null : luck * 100),
              note: luck === null ? siteReviewText(t).noLuck() : describeLuck(t, luck),
            },
          ]}
        />
        <Note>{describeReview(t, review).join(" ")}</Note>
        <Bars caption={siteReviewText(t).wordsLeft()} bars={wordsLeft(review)} />
        {turns[0]?.splits && <Note>{siteReviewText(t).splitNote()}</Note>}
        <OwnGame review={review} />
      </div>
    </details>
  );
}

/** The result, the board and the lesson are all that most players read, and fit a phone's screen. */
function Verdict({ review, subject }: VerdictProps) {
  const { grade, turns } = review;
  if (turns.length === 0) return <p>{describeReview(t, review).join(" ")}</p>;
  return (
    <>
      <div className={styles.result}>
        <h2>{describeResult(t, review)}</h2>{" "}
        {grade !== null && <p>{reviewText(t).shared.skill({ grade })}</p>}
      </div>
      <section aria-label={siteReviewText(t).turns()}>
        <ol className={styles.turns}>
          {turns.map((turn, index) => (
            <Turn key={index} turn={turn} review={review} subject={subject} />
          ))}
        </ol>
      </section>
      <p className={styles.lesson}>{describeLesson(t, review)}</p>
      <Figures review={review} />
      <Sharing review={review} subject={subject} />
    </>
  );
}

/** Takes its room and the top of the page at once, so that nothing moves when the review arrives. */
export function VerdictPanel({ subject }: { subject: ReviewInput }) {
  const request = useMemo(
    (): Request<"review"> => ({
      question: { kind: "review", game: subject.game },
      lists: subject.loadLists(),
    }),
    [subject],
  );
  const { update, failure, stale } = useCoach(request);
  const review = stale ? undefined : update?.answer;
  const sentences =
    review &&
    [describeResult(t, review), describeLesson(t, review), ...describeReview(t, review)].join(" ");
  useEffect(() => void (sentences && announce(sentences)), [sentences]);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Leaving the form's box puts a phone's keyboard away.
    panel.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  const { moves, secrets } = subject.game;
  const shape = {
    "--rows": moves.filter((move) => "guess" in move).length,
    "--length": secrets[0]?.length,
  } as CSSProperties;
  const waiting =
    failure && !stale ? (
      <Notice problem>{failure}</Notice>
    ) : (
      <Progress label={siteReviewText(t).working()} />
    );
  return (
    <section
      ref={panel}
      tabIndex={-1}
      className={styles.verdict}
      style={shape}
      aria-label={siteReviewText(t).verdict()}
    >
      <Panel>{review ? <Verdict review={review} subject={subject} /> : waiting}</Panel>
    </section>
  );
}

interface GradingProps {
  subject: ReviewInput | undefined;
  /** The panel that says which game this is. It follows the verdict, once there is one. */
  about: ReactNode;
  /** What can be done with the game. */
  actions?: ReactNode;
  /** Shown while there is no game. */
  instead?: ReactNode;
}

export function Grading({ subject, about, actions, instead }: GradingProps) {
  return (
    <Columns
      first={subject && <VerdictPanel subject={subject} />}
      second={
        <>
          {subject && actions && <Panel>{actions}</Panel>}
          {about}
        </>
      }
      third={!subject && instead}
    />
  );
}
