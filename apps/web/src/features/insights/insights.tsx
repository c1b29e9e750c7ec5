import { FEWEST_GAMES } from "@wordie/core/coach";
import {
  accountRows,
  describeAccount,
  describeBestOpener,
  describeChange,
  describeHabit,
  describeScope,
  describeVariant,
  headlinesOf,
  type InsightsTable,
  insightsText,
  openersTable,
  trendTable,
} from "@wordie/messages";
import {
  exampleIn,
  type Focus,
  Grades,
  type InsightsReport,
  inFocus,
  OPENERS_SHOWN,
  PERIODS_SHOWN,
  reportOf,
} from "@wordie/play/insights";
import { codeOf } from "@wordie/play/review";
import { type CSSProperties, useEffect, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { Columns, Headlines, Note, Panel } from "../../ui/panel.tsx";
import { ColumnHeads } from "../../ui/table.tsx";
import styles from "./insights.module.css";

/** Figures that changed with every game could not be read. */
const REDRAW_EVERY = 20;

interface Grading {
  book?: Grades;
  report?: InsightsReport;
  progress?: { done: number; total: number } | undefined;
  failure?: string | undefined;
}

/** The report from the cached grades at once, then as the coach grades the rest. */
function useReport(version: unknown, { variant, where }: Focus): Grading {
  const [grading, setGrading] = useState<Grading>({});
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const show = (news: Grading) => signal.aborted || setGrading((last) => ({ ...last, ...news }));
    async function grade() {
      const [book, focus] = [await Grades.open(platform), { variant, where }];
      const failure = await book.grade(inFocus(book, focus), {
        signal,
        onProgress(done, total) {
          const isDue = done % REDRAW_EVERY === 0;
          show({
            progress: { done, total },
            ...(isDue && { book, report: reportOf(book, focus) }),
          });
        },
      });
      show({
        book,
        report: reportOf(book, focus),
        progress: undefined,
        failure: failure && t.say(failure.coded),
      });
    }
    grade().catch(() => show({ progress: undefined, failure: t.common.coachNotLoaded() }));
    return () => stop.abort();
  }, [version, variant, where]);
  return grading;
}

/** With `shares`, each row's last cell is also a bar of that length. */
function Table({ heads, rows, shares }: Partial<InsightsTable> & { shares?: number[] }) {
  return (
    <table className={styles.table} data-bars={shares !== undefined} data-sum={!heads}>
      {heads && <ColumnHeads heads={heads} />}
      <tbody>
        {rows?.map(([name, ...cells], row) => (
          <tr key={name} style={{ "--share": shares?.[row] } as CSSProperties}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A button for a panel whose table is cut short, and whether it has been pressed. */
function useAll(isCut: boolean) {
  const [all, setAll] = useState(false);
  const action = isCut && (
    <Button onClick={() => setAll(!all)}>{insightsText(t).showAll({ all })}</Button>
  );
  return [all, action] as const;
}

function OverTime({ trend }: Pick<InsightsReport, "trend">) {
  const [all, action] = useAll(trend.periods.length > PERIODS_SHOWN);
  const periods = all ? trend.periods : trend.periods.slice(-PERIODS_SHOWN);
  const shares = periods.map(({ skill }) => (skill ?? 0) / 100);
  return (
    <Panel title={insightsText(t).trend.title()} action={action}>
      <p>{describeChange(t, trend)}</p>
      <Table {...trendTable(t, { ...trend, periods })} shares={shares} />
    </Panel>
  );
}

function Luck({ account }: { account: NonNullable<InsightsReport["luck"]> }) {
  return (
    <Panel title={insightsText(t).luck.title()}>
      <p>{describeAccount(t, account)}</p>
      <Table rows={accountRows(t, account)} />
      <Note>{insightsText(t).luck.caption()}</Note>
    </Panel>
  );
}

function Openers({ report }: { report: InsightsReport }) {
  const [all, action] = useAll(report.openers.length > OPENERS_SHOWN);
  const openers = all ? report.openers : report.openers.slice(0, OPENERS_SHOWN);
  return (
    <Panel title={insightsText(t).openers.title()} action={action}>
      <Table {...openersTable(t, { ...report, openers })} />
      <Note>{describeBestOpener(t, report)}</Note>
    </Panel>
  );
}

type Costly = NonNullable<InsightsReport["habits"]>[number];

function Habit({ habit, book }: { habit: Costly; book: Grades }) {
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
        <LinkButton href={review}>{insightsText(t).habits.review()}</LinkButton>
        <LinkButton href={hrefOf("practice", { theme: habit.habit })}>
          {insightsText(t).habits.drill()}
        </LinkButton>
      </div>
    </li>
  );
}

function Habits({ report: { habits, graded }, book }: { report: InsightsReport; book: Grades }) {
  return (
    <Panel title={insightsText(t).habits.title()}>
      {habits?.length ? (
        <ol className={styles.habits}>
          {habits.map((habit) => (
            <Habit key={habit.habit} habit={habit} book={book} />
          ))}
        </ol>
      ) : (
        <Note>
          {habits
            ? insightsText(t).habits.none()
            : insightsText(t).tooFew({ fewest: FEWEST_GAMES, graded })}
        </Note>
      )}
    </Panel>
  );
}

export function Insights({ version }: { version: unknown }) {
  const [focus, setFocus] = useState<Focus>({});
  const { book, report, progress, failure } = useReport(version, focus);
  const problem = failure && <Notice problem>{failure}</Notice>;
  if (!book || !report) return problem;
  if (book.games.length === 0) return <Note>{insightsText(t).none()}</Note>;
  const { variant, variants, played } = report;
  const isMixed = new Set(book.games.map(({ where }) => where)).size > 1;
  const overview = (
    <Panel>
      {variants.length > 1 && (
        <Select
          label={insightsText(t).games()}
          value={focus.variant ?? variant?.name}
          options={variants.map(({ name, rules }) => [name, describeVariant(t, rules)])}
          onChange={(name) => setFocus({ ...focus, variant: name })}
        />
      )}
      {isMixed && (
        <Select<Focus["where"]>
          label={insightsText(t).where.label()}
          value={focus.where}
          options={[
            [undefined, insightsText(t).where.all()],
            ["here", insightsText(t).where.here()],
            ["elsewhere", insightsText(t).where.elsewhere()],
          ]}
          onChange={(where) => setFocus({ ...focus, where })}
        />
      )}
      {played > 0 && <Headlines figures={headlinesOf(t, report)} />}
      <Note>{played > 0 ? describeScope(t, report) : insightsText(t).noneSuch()}</Note>
      {progress && (
        <Progress
          label={insightsText(t).grading(progress)}
          share={progress.done / progress.total}
        />
      )}
      {problem}
      <LinkButton variant="primary" href={hrefOf("practice")}>
        {insightsText(t).practise()}
      </LinkButton>
    </Panel>
  );
  const first = (
    <>
      {overview}
      {played > 0 && <Habits report={report} book={book} />}
    </>
  );
  const second = played > 0 && (
    <>
      <OverTime trend={report.trend} />
      {report.luck && <Luck account={report.luck} />}
      {report.openers.length > 0 && <Openers report={report} />}
    </>
  );
  return <Columns first={first} second={second} />;
}
