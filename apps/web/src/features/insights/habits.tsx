import { describeHabit } from "@wordie/messages";
import { codeOf } from "@wordie/play";
import {
  exampleIn,
  FEWEST_GAMES,
  type Gradebook,
  type InsightsReport,
} from "@wordie/play/insights";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import styles from "./insights.module.css";

type Costly = NonNullable<InsightsReport["habits"]>[number];

function Habit({ habit, book }: { habit: Costly; book: Gradebook }) {
  const { name, cost, example } = describeHabit(t, habit);
  const { id, where } = habit.example;
  const review =
    where === "here"
      ? hrefOf("review", { id })
      : `${hrefOf("review")}#game=${codeOf(exampleIn(book, id))}`;
  return (
    <li>
      <h3>{name}</h3>
      <p>{cost}</p>
      <Note>{example}</Note>
      <div>
        <LinkButton href={review}>{t.insights.habits.review()}</LinkButton>
        <LinkButton href={hrefOf("practice", { theme: habit.habit })}>
          {t.insights.habits.drill()}
        </LinkButton>
      </div>
    </li>
  );
}

export function Habits({
  report: { habits, graded },
  book,
}: {
  report: InsightsReport;
  book: Gradebook;
}) {
  return (
    <Panel title={t.insights.habits.title()}>
      {habits?.length ? (
        <ol className={styles.habits}>
          {habits.map((habit) => (
            <Habit key={habit.habit} habit={habit} book={book} />
          ))}
        </ol>
      ) : (
        <Note>
          {habits ? t.insights.habits.none() : t.insights.tooFew({ fewest: FEWEST_GAMES, graded })}
        </Note>
      )}
    </Panel>
  );
}
