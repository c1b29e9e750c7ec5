import type { Graded, GradedTurn } from "@wordie/core/coach/internal";
import {
  describeLuck,
  describeReview,
  describeTurn,
  terminalReportsText as reports,
} from "@wordie/messages";
import type { Palette } from "../output/palette.ts";
import { flow } from "../output/wrap.ts";
import { bar, paragraph } from "./layout.ts";

const INDENT = "    ";

function rowLines({ guess, marks }: GradedTurn, palette: Palette, width: number) {
  const name = guess.toUpperCase();
  // A single letter's reply is the word so far.
  if (guess.length === 1) return [`${palette.bold(name)}  ${marks[0]}`];
  const [only] = marks;
  if (marks.length === 1 && only) return [palette.row({ guess, marks: only })];
  const size = guess.length * (palette.colour ? 3 : 1);
  const boards = marks.map((board) => {
    if (!board) return palette.dim("-".repeat(size));
    return palette.colour ? palette.row({ guess, marks: board }) : board;
  });
  return flow(palette.colour ? boards : [name, ...boards], width - INDENT.length, "  ");
}

function turnLines(review: Graded, palette: Palette, width: number): string[] {
  return review.turns.flatMap((turn, i) => [
    ...rowLines(turn, palette, width).map(
      (line, row) => (row === 0 ? `${i + 1}.`.padEnd(INDENT.length) : INDENT) + line,
    ),
    ...paragraph(describeTurn(turn, review.kind).join(" "), width, INDENT),
  ]);
}

/** The words left go on a scale of logarithms, where each halving is the same step. */
function chartLines({ turns }: Graded, { ink, dim }: Palette, width: number): string[] {
  const most = Math.max(...turns.map(({ before }) => before));
  const nameColumns = Math.max(reports.review.guess().length, turns[0]?.guess.length ?? 0) + 2;
  const countColumns = String(most).length + 1;
  const room = width - nameColumns - countColumns - "  100   ".length - describeLuck(0).length;
  const columns = Math.max(0, Math.min(16, Math.floor(room / 2)));
  const cell = (share: number, paint: (text: string) => string) => {
    const blocks = columns > 0 ? bar(share, columns) : "";
    return paint(blocks) + " ".repeat(columns - blocks.length + 2);
  };
  const rows = turns.map(({ guess, after, grade, luck }, i) => {
    const left = cell(Math.log1p(after) / Math.log1p(most), ink.Y);
    const skill =
      i === 0
        ? dim((columns > 0 ? reports.review.opening() : "  -").padEnd(columns + 6))
        : `${String(grade).padStart(3)} ${cell(grade / 100, ink.G)}`;
    const count = `${after} `.padStart(countColumns);
    const reply = luck === null ? "" : describeLuck(luck);
    return `${guess.toUpperCase().padEnd(nameColumns)}${count}${left}${skill}${reply}`.trimEnd();
  });
  const heads = [
    reports.review.guess().padEnd(nameColumns),
    (columns > 7 ? reports.review.wordsLeft() : reports.review.left()).padEnd(
      countColumns + columns + 2,
    ),
    reports.review.skill().padEnd(columns + 6),
    reports.review.luck(),
  ];
  return [dim(heads.join("")), ...rows];
}

/** Each guess in words, then a chart, then the verdict. */
export function reviewLines(review: Graded, palette: Palette, width: number): string[] {
  const verdict = paragraph(describeReview(review).join(" "), width);
  if (review.turns.length === 0) return verdict;
  return [
    ...turnLines(review, palette, width),
    "",
    ...chartLines(review, palette, width),
    "",
    ...verdict,
  ];
}
