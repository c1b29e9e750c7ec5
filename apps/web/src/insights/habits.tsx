import { describeHabit, insightsText as text } from "@wordie/messages";
import { codeOf } from "@wordie/play";
import {
  exampleIn,
  FEWEST_GAMES,
  type Gradebook,
  type InsightsReport,
} from "@wordie/play/insights";
import { hrefOf } from "../site/routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { Note, Panel } from "../ui/panel.tsx";
import styles from "./insights.module.css";

type Costly = NonNullable<InsightsReport["habits"]>[number];

function Habit({ habit, book }: { habit: Costly; book: Gradebook }) {
  const { name, cost, example } = describeHabit(habit);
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
        <LinkButton href={review}>{text.habits.review()}</LinkButton>
        <LinkButton href={hrefOf("practice", { theme: habit.habit })}>
          {text.habits.drill()}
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
    <Panel title={text.habits.title()}>
      {habits?.length ? (
        <ol className={styles.habits}>
          {habits.map((habit) => (
            <Habit key={habit.habit} habit={habit} book={book} />
          ))}
        </ol>
      ) : (
        <Note>{habits ? text.habits.none() : text.tooFew({ fewest: FEWEST_GAMES, graded })}</Note>
      )}
    </Panel>
  );
}
