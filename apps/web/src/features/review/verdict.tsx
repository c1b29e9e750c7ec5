import type { Review } from "@wordie/core/coach";
import {
  describeLesson,
  describeLuck,
  describeResult,
  describeReview,
  shareOfReview,
} from "@wordie/messages";
import { codeOf, type Subject } from "@wordie/play";
import { hrefOf } from "../../platform/routes.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Bars, type ChartRow } from "../../ui/bars.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Headlines, Note } from "../../ui/panel.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { appearance } from "../settings/appearance.ts";
import styles from "./review.module.css";

interface VerdictProps {
  review: Review;
  subject: Subject;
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
export function Verdict({ review, subject }: VerdictProps) {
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
