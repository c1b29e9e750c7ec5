import type { Bench, Strategy, Tree } from "@wordie/core/coach/workbench";
import { terminalWorkbenchText as terminal, workbenchText as text } from "@wordie/messages";
import {
  averageOf,
  describeAdvised,
  describeBench,
  describeStanding,
  describeStrategy,
  describeTrap,
  describeWork,
  nameOfOpening,
  type Ranking,
  rankingTable,
  type Standing,
  spreadBars,
  twigsOf,
} from "@wordie/play/workbench";
import type { Palette } from "../output/palette.ts";
import { bar, paragraph, reportWidth } from "../printouts/layout.ts";

const INDENT = "  ";

export function progressLine(ranking: Ranking, bench: Bench): string {
  const [best] = ranking.leaders;
  const work = describeWork(ranking);
  return best
    ? terminal.progress({ work, guess: nameOfOpening(best), average: averageOf(best, bench) })
    : work;
}

export function rankingLines(
  { leaders, proven }: Ranking,
  advised: string | undefined,
  bench: Bench,
  { dim }: Palette,
): string[] {
  const table = rankingTable(leaders, bench);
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
    ...prose(describeBench(bench)),
    "",
    dim(head),
    ...lines,
    "",
    ...prose(proven ? text.proven() : terminal.unproven()),
    ...(advised ? prose(describeAdvised(advised, leaders, bench)) : []),
  ];
}

function spreadLines(strategy: Strategy, bench: Bench, { dim, ink }: Palette): string[] {
  const bars = spreadBars(strategy, bench);
  const size = Math.max(...bars.map(({ name }) => name.length));
  const columns = Math.max(1, Math.min(40, reportWidth() - size - 12));
  const lines = bars.map(({ name, count, share }) => {
    const blocks = bar(share, columns);
    return `${INDENT}${name.padStart(size)} ${blocks && `${ink.G(blocks)} `}${count}`;
  });
  return [dim(text.spread()), ...lines];
}

export function openingLines(
  strategy: Strategy,
  standing: Standing | undefined,
  bench: Bench,
  palette: Palette,
): string[] {
  const sentences = [
    describeStrategy(strategy, bench),
    ...(standing ? describeStanding(standing) : []),
  ];
  const traps = strategy.traps.flatMap((trap) => [
    INDENT + trap.rows.map(palette.row).join(INDENT),
    ...paragraph(describeTrap(trap), reportWidth(), INDENT + INDENT),
  ]);
  return [
    palette.bold(nameOfOpening(strategy)),
    ...paragraph(sentences.join(" "), reportWidth()),
    ...spreadLines(strategy, bench, palette),
    ...(traps.length > 0 ? [palette.dim(text.traps()), ...traps] : []),
  ];
}

/** Each line is a reply, and the guess to play after it. */
export function treeLines(strategy: Strategy, bench: Bench, palette: Palette): string[] {
  const outline = (tree: Tree, words: readonly string[], indent: string): string[] =>
    twigsOf(tree, words, bench.position.rule).flatMap(({ row, words: left, tree: next }) => {
      const reply = `${indent}${palette.colour ? palette.row(row) : row.marks} `;
      if (!next) return reply + text.noTurnLeft({ words: left.join(" ").toUpperCase() });
      const count =
        left.length > 1 ? ` ${palette.dim(`(${text.words({ count: left.length })})`)}` : "";
      return [reply + nameOfOpening(next) + count, ...outline(next, left, indent + INDENT)];
    });
  return [
    terminal.tree(),
    nameOfOpening(strategy),
    ...outline(strategy.tree, bench.field.words, INDENT),
    "",
    ...paragraph(describeStrategy(strategy, bench), reportWidth()),
    ...spreadLines(strategy, bench, palette),
  ];
}
