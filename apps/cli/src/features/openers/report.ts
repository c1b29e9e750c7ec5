import type { Choice, SearchSpace, Strategy, Tree } from "@wordie/core/coach";
import { openersText } from "@wordie/messages";
import { terminalOpenersText } from "@wordie/messages/terminal";
import {
  averageOf,
  describeAdvised,
  describeComparison,
  describeSearchSpace,
  describeStrategy,
  describeTrap,
  describeWork,
  nameOfOpening,
  type OpenerComparison,
  type Ranking,
  rankingTable,
  repliesOf,
  spreadChart,
} from "@wordie/play/openers";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import { bar, paragraph, reportWidth } from "../../ui/text.ts";

const rounded = (figure: number | null) => (figure === null ? null : Number(figure.toFixed(4)));

export function choiceJson({
  guess,
  total,
  expected,
  worst,
  wins,
  proven,
  likely,
}: Choice): object {
  const weighed = likely && {
    likely: { expected: rounded(likely.expected), chance: likely.chance },
  };
  return { guess, total, expected: rounded(expected), worst, wins, proven, ...weighed };
}

const INDENT = "  ";

export function progressLine(ranking: Ranking, space: SearchSpace): string {
  const [best] = ranking.leaders;
  const work = describeWork(t, ranking);
  return best
    ? terminalOpenersText(t).progress({
        work,
        guess: nameOfOpening(best),
        average: averageOf(t, best, space),
      })
    : work;
}

export function rankingLines(
  { leaders, proven }: Ranking,
  advised: string | undefined,
  space: SearchSpace,
  { dim }: Palette,
): string[] {
  const table = rankingTable(t, leaders, space);
  const rows = [table.heads, ...table.rows];
  const sizes = (rows[0] ?? []).map((_, i) =>
    rows.reduce((size, row) => Math.max(size, row[i]?.length ?? 0), 0),
  );
  const [head = "", ...lines] = rows.map((row) =>
    row
      .map((cell, i) => (i === 0 ? cell.padStart(sizes[0] ?? 0) : cell.padEnd(sizes[i] ?? 0)))
      .join("  ")
      .trimEnd(),
  );
  const prose = (sentence: string) => paragraph(sentence, reportWidth());
  return [
    ...prose(describeSearchSpace(t, space)),
    "",
    dim(head),
    ...lines,
    "",
    ...prose(proven ? openersText(t).proven() : terminalOpenersText(t).unproven()),
    ...(advised ? prose(describeAdvised(t, advised, leaders, space)) : []),
  ];
}

function spreadLines(strategy: Strategy, space: SearchSpace, { dim, ink }: Palette): string[] {
  const { caption, bars } = spreadChart(t, strategy, space);
  const size = Math.max(...bars.map(({ name }) => name.length));
  const columns = Math.max(1, Math.min(40, reportWidth() - size - 13));
  const lines = bars.map(({ name, value, share }) => {
    const blocks = bar(share, columns);
    return `${INDENT}${name.padStart(size)} ${blocks && `${ink.G(blocks)} `}${value}`;
  });
  return [dim(caption), ...lines];
}

export function openingLines(
  strategy: Strategy,
  standing: OpenerComparison | undefined,
  space: SearchSpace,
  palette: Palette,
): string[] {
  const sentences = [
    describeStrategy(t, strategy, space),
    ...(standing ? describeComparison(t, standing) : []),
  ];
  const traps = strategy.traps.flatMap((trap) => [
    INDENT + trap.rows.map(palette.row).join(INDENT),
    ...paragraph(describeTrap(t, trap), reportWidth(), INDENT + INDENT),
  ]);
  return [
    palette.bold(nameOfOpening(strategy)),
    ...paragraph(sentences.join(" "), reportWidth()),
    ...spreadLines(strategy, space, palette),
    ...(traps.length > 0 ? [palette.dim(openersText(t).traps()), ...traps] : []),
  ];
}

/** Each line is a reply, and the guess to play after it. */
export function treeLines(strategy: Strategy, space: SearchSpace, palette: Palette): string[] {
  const outline = (tree: Tree, words: readonly string[], indent: string): string[] =>
    repliesOf(tree, words, space.position.rule).flatMap(({ row, words: left, tree: next }) => {
      const reply = `${indent}${palette.colour ? palette.row(row) : row.marks} `;
      if (!next) return reply + openersText(t).noTurnLeft({ words: left.join(" ").toUpperCase() });
      const count =
        left.length > 1
          ? ` ${palette.dim(`(${openersText(t).words({ count: left.length })})`)}`
          : "";
      return [reply + nameOfOpening(next) + count, ...outline(next, left, indent + INDENT)];
    });
  return [
    terminalOpenersText(t).tree(),
    nameOfOpening(strategy),
    ...outline(strategy.tree, space.candidates.words, INDENT),
    "",
    ...paragraph(describeStrategy(t, strategy, space), reportWidth()),
    ...spreadLines(strategy, space, palette),
  ];
}
