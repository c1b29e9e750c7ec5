import { addDays, type Day } from "@wordie/core";
import { describeLesson, describeTally, reviewText, spellDay } from "@wordie/messages";
import { siteCoachText, siteSolveText } from "@wordie/messages/site";
import type { Request } from "@wordie/play/coach";
import type { Today } from "@wordie/play/today";
import { useMemo } from "react";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { LinkList } from "../../ui/link-list.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useCoach } from "../../ui/use-coach.ts";
import styles from "./coach.module.css";

function useLesson({ earlier }: Today): string {
  const input = earlier?.input;
  const request = useMemo(
    (): Request<"review"> | undefined =>
      input && { question: { kind: "review", game: input.game }, lists: input.loadLists() },
    [input],
  );
  const { update, failure } = useCoach(request);
  return failure ?? (update ? describeLesson(t, update.answer) : siteSolveText(t).thinking());
}

function lessonTitle(played: Day, today: Day): string {
  const text = siteCoachText(t).today;
  return played === addDays(today, -1)
    ? text.yesterday()
    : text.lessonOf({ day: spellDay(t, played) });
}

/** Today's game or an invitation to bring it, the streak, the last lesson and the drills. */
export function TodayPanel({ today }: { today: Today }) {
  const { day, game, streak, earlier, practice } = today;
  const text = siteCoachText(t).today;
  const lesson = useLesson(today);
  const played = game && {
    href: game.canReview ? hrefOf("review", { id: game.id }) : hrefOf("stats"),
    name: text.game(game),
    purpose: reviewText(t).result.words({ result: game.won ? "won" : "lost", count: game.turns }),
  };
  const learnt = earlier && {
    href: hrefOf("review", { id: earlier.id }),
    name: lessonTitle(earlier.day, day),
    purpose: <span className={styles.lesson}>{lesson}</span>,
  };
  const { waiting: count, tried } = practice;
  const drills = {
    href: hrefOf("practice"),
    name: text.drills({ count }),
    purpose:
      count === 0 && tried > 0 ? describeTally(t, practice) : siteCoachText(t).practice.purpose(),
  };
  const run = streak > 0 && <b className={styles.streak}>{text.streak({ count: streak })}</b>;
  return (
    <Panel title={text.title()} action={run}>
      {!game && <p>{text.invitation({ streak: streak > 0 })}</p>}
      <LinkList links={[played, learnt, drills].flatMap((link) => link ?? [])} />
    </Panel>
  );
}
