import { describeScope, describeVariant, headlinesOf } from "@wordie/messages";
import type { Focus } from "@wordie/play/insights";
import { useState } from "react";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Columns, Headlines, Note, Panel } from "../../ui/panel.tsx";
import { Progress } from "../../ui/progress.tsx";
import { Habits } from "./habits.tsx";
import { Luck, Openers, OverTime } from "./tables.tsx";
import { useReport } from "./use-report.ts";

export function Insights({ version }: { version: unknown }) {
  const [focus, setFocus] = useState<Focus>({});
  const { book, report, progress, failure } = useReport(version, focus);
  const problem = failure && <Notice problem>{failure}</Notice>;
  if (!book || !report) return problem;
  if (book.games.length === 0) return <Note>{t.insights.none()}</Note>;
  const { variant, variants, played } = report;
  const isMixed = new Set(book.games.map(({ where }) => where)).size > 1;
  const overview = (
    <Panel>
      {variants.length > 1 && (
        <Select
          label={t.insights.games()}
          value={focus.variant ?? variant?.name}
          options={variants.map(({ name, rules }) => [name, describeVariant(t, rules)])}
          onChange={(name) => setFocus({ ...focus, variant: name })}
        />
      )}
      {isMixed && (
        <Select<Focus["where"]>
          label={t.insights.where.label()}
          value={focus.where}
          options={[
            [undefined, t.insights.where.all()],
            ["here", t.insights.where.here()],
            ["elsewhere", t.insights.where.elsewhere()],
          ]}
          onChange={(where) => setFocus({ ...focus, where })}
        />
      )}
      {played > 0 && <Headlines figures={headlinesOf(t, report)} />}
      <Note>{played > 0 ? describeScope(t, report) : t.insights.noneSuch()}</Note>
      {progress && (
        <Progress label={t.insights.grading(progress)} share={progress.done / progress.total} />
      )}
      {problem}
      <LinkButton variant="primary" href={hrefOf("practice")}>
        {t.insights.practise()}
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
