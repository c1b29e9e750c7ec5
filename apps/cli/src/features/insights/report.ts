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
import { type InsightsReport, OPENERS_SHOWN, PERIODS_SHOWN } from "@wordie/play/insights";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import { bar, flow, paragraph, widthOf } from "../../ui/text.ts";

const INDENT = "  ";

interface Look {
  palette: Palette;
  width: number;
  all: boolean | undefined;
  /** The command that reviews a game. */
  reviewOf(id: string): string;
}

/** Names to the left, and figures to the right. */
function aligned(rows: readonly string[][]): string[] {
  const sizes = rows[0]?.map((_, i) => Math.max(...rows.map((row) => widthOf(row[i] ?? "")))) ?? [];
  const padded = (cell: string, i: number) =>
    i ? cell.padStart(sizes[i] ?? 0) : cell.padEnd(sizes[i] ?? 0);
  return rows.map((row) => row.map(padded).join("  "));
}

function tableLines(
  { heads, rows }: InsightsTable,
  { palette, width }: Look,
  shares: number[] = [],
): string[] {
  const [head = "", ...lines] = aligned([heads, ...rows]);
  if (head.length > width) {
    return rows.flatMap(([name, ...cells]) =>
      flow([`${name}:`, ...cells.map((cell, i) => `${heads[i + 1]} ${cell}.`)], width),
    );
  }
  const columns = Math.min(25, width - head.length - 2);
  const drawn = (share = 0) =>
    share && columns > 4 ? `  ${palette.ink.G(bar(share, columns))}` : "";
  return [palette.dim(head), ...lines.map((line, i) => line + drawn(shares[i]))];
}

function trendLines({ trend }: InsightsReport, look: Look): string[] {
  const periods = look.all ? trend.periods : trend.periods.slice(-PERIODS_SHOWN);
  const shares = periods.map(({ skill }) => (skill ?? 0) / 100);
  return [
    look.palette.bold(insightsText(t).trend.title()),
    ...tableLines(trendTable(t, { ...trend, periods }), look, shares),
    ...paragraph(describeChange(t, trend), look.width),
  ];
}

function luckLines({ luck }: InsightsReport, { palette, width }: Look): string[] {
  if (!luck) return [];
  return [
    palette.bold(insightsText(t).luck.title()),
    ...paragraph(insightsText(t).luck.caption(), width).map(palette.dim),
    ...aligned(accountRows(t, luck)),
    ...paragraph(describeAccount(t, luck), width),
  ];
}

function openerLines(report: InsightsReport, look: Look): string[] {
  const openers = look.all ? report.openers : report.openers.slice(0, OPENERS_SHOWN);
  const count = report.openers.length - openers.length;
  if (openers.length === 0) return [];
  return [
    look.palette.bold(insightsText(t).openers.title()),
    ...tableLines(openersTable(t, { ...report, openers }), look),
    ...(count > 0 ? paragraph(insightsText(t).openers.more({ count }), look.width) : []),
    ...paragraph(describeBestOpener(t, report), look.width),
  ];
}

function habitLines(
  { habits, graded }: InsightsReport,
  { palette, width, reviewOf }: Look,
): string[] {
  if (!habits) return paragraph(insightsText(t).tooFew({ fewest: FEWEST_GAMES, graded }), width);
  const lines = habits.flatMap((habit, i) => {
    const { name, cost, example } = describeHabit(t, habit);
    return [
      ...paragraph(`${i + 1}. ${name}`, width),
      ...paragraph(`${cost} ${example}`, width, `${INDENT} `),
      palette.dim(`${INDENT} ${reviewOf(habit.example.id)}`),
    ];
  });
  return [
    palette.bold(insightsText(t).habits.title()),
    ...(lines.length > 0 ? lines : [insightsText(t).habits.none()]),
  ];
}

/** Each section of a report that has at least one game. */
export function insightSections(report: InsightsReport, look: Look): string[][] {
  const title = report.variant ? describeVariant(t, report.variant.rules) : insightsText(t).title();
  const figures = headlinesOf(t, report).map(
    ({ name, value, note }) => `${name}: ${value} (${note})`,
  );
  const heading = [
    ...paragraph(title, look.width).map(look.palette.bold),
    ...paragraph(describeScope(t, report), look.width),
    ...flow(figures, look.width, "   "),
  ];
  const sections = [trendLines, luckLines, openerLines, habitLines].map((of) => of(report, look));
  return [heading, ...sections];
}
