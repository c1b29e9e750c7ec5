import type { Group, Review, ReviewedTurn } from "@wordie/core/coach";
import {
  describeLeft,
  describeLesson,
  describeLuck,
  describeOwnGame,
  describeResult,
  describeReview,
  describeSplit,
  describeTurn,
  reviewText,
  tilesOf,
} from "@wordie/messages";
import { terminalReportsText } from "@wordie/messages/terminal";
import { t } from "../../platform/translator.ts";
import { drawable, type Palette } from "../../ui/palette.ts";
import { bar, flow, paragraph } from "../../ui/text.ts";

const MOST_COLUMNS = 36;
const GAP = "  ";
/** Neighbouring groups take turns, so that their edges show without colour. */
const SHADES = ["=", "-"];

const held = () => drawable("█");

/** Each group is as wide as it is likely, and the one with the secret always shows. */
function barOf(groups: readonly Group[], columns: number, { ink }: Palette): string {
  const cells: string[] = [];
  let [reached, drawn] = [0, 0];
  for (const group of groups) {
    reached += group.share * columns;
    const width = Math.round(reached) - cells.length;
    if (group.held && width < 1) cells.pop();
    if (!group.held && width < 1) continue;
    const cell = group.held ? ink.G(held()) : (SHADES[drawn++ % SHADES.length] as string);
    cells.push(...Array<string>(Math.max(1, width)).fill(cell));
  }
  return cells.join("");
}

/** How the guess and the advice would each have split the words. */
export function splitLines(
  turn: ReviewedTurn,
  palette: Palette,
  width: number,
  review: Pick<Review, "written"> = {},
): string[] {
  const { splits, guess, advice, fits } = turn;
  if (!splits || fits[splits.board] === 1) return [];
  const both = new Map([
    [advice, splits.advised],
    [guess, splits.played],
  ]);
  const room = width - guess.length - GAP.length;
  const columns = Math.min(MOST_COLUMNS, room);
  const lines = [...both].reverse().flatMap(([word, groups]) => {
    const drawn = tilesOf(word, review).toUpperCase() + GAP + barOf(groups, columns, palette);
    const says = describeSplit(t, groups);
    return columns + GAP.length + says.length <= room
      ? drawn + GAP + palette.dim(says)
      : [drawn, ...paragraph(says, width).map(palette.dim)];
  });
  return fits.length > 1
    ? [reviewText(t).splitOnBoard({ board: splits.board + 1 }), ...lines]
    : lines;
}

function splitKey(): string {
  return terminalReportsText(t).review.splitKey({ held: held() });
}

const INDENT = "    ";

function rowLines(turn: ReviewedTurn, review: Review, palette: Palette, width: number) {
  const [guess, { marks }] = [tilesOf(turn.guess, review), turn];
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

function numbered(lines: string[], index: number): string[] {
  return lines.map((line, i) => (i === 0 ? `${index + 1}.`.padEnd(INDENT.length) : INDENT) + line);
}

/** Each row with its grade, or why it has none. */
function boardLines(review: Review, palette: Palette, width: number): string[] {
  const text = terminalReportsText(t).review;
  return review.turns.flatMap((turn, i) => {
    const rows = rowLines(turn, review, palette, width);
    const grade = turn.counts
      ? palette.bold(String(turn.grade).padStart(3))
      : palette.dim(turn.forced ? text.forced() : text.opening());
    const last = flow([...rows.slice(-1), grade], width - INDENT.length, GAP);
    return numbered([...rows.slice(0, -1), ...last], i);
  });
}

function turnLines(review: Review, palette: Palette, width: number): string[] {
  return review.turns.flatMap((turn, i) => {
    const { outcome, judgement } = describeTurn(t, turn, review);
    const left =
      i > 0
        ? terminalReportsText(t).review.fitted({ words: describeLeft(t, turn, review).join(". ") })
        : "";
    return [
      ...numbered(rowLines(turn, review, palette, width), i),
      ...paragraph(`${outcome} ${judgement}`, width, INDENT),
      ...(left ? paragraph(left, width, INDENT).map(palette.dim) : []),
      ...splitLines(turn, palette, width - INDENT.length, review).map((line) => INDENT + line),
    ];
  });
}

const longest = (texts: string[]) => Math.max(...texts.map(({ length }) => length));

/** The words left go on a scale of logarithms, where each halving is the same step. */
function chartLines(review: Review, { ink, dim }: Palette, width: number): string[] {
  const { turns } = review;
  const text = terminalReportsText(t).review;
  const most = Math.max(...turns.map(({ before }) => before));
  const replies = turns.map(({ luck }) => (luck === null ? "" : describeLuck(t, luck)));
  const nameColumns = longest([text.guess(), turns[0]?.guess ?? ""]) + 2;
  const countColumns = String(most).length + 1;
  const room = width - nameColumns - longest([text.luck(), ...replies]);
  const columns = Math.max(0, Math.min(16, Math.floor((room - countColumns - 8) / 2)));
  const leftColumns = Math.max(countColumns + columns + 2, text.left().length + 1);
  const skillColumns = Math.max(columns + 6, text.skill().length + 1);
  const cell = (figure: string, share: number, paint: (text: string) => string, size: number) => {
    const blocks = columns > 0 ? bar(share, columns) : "";
    return figure + paint(blocks) + " ".repeat(size - figure.length - blocks.length);
  };
  const rows = turns.map(({ guess, after, grade, counts, forced }, i) => {
    const count = `${after} `.padStart(countColumns);
    const left = cell(count, Math.log1p(after) / Math.log1p(most), ink.Y, leftColumns);
    const uncounted = forced ? text.forced() : text.opening();
    const skill = counts
      ? cell(`${grade} `.padStart(4), grade / 100, ink.G, skillColumns)
      : dim((uncounted.length < skillColumns ? uncounted : "  -").padEnd(skillColumns));
    return `${tilesOf(guess, review).toUpperCase().padEnd(nameColumns)}${left}${skill}${replies[i]}`.trimEnd();
  });
  const heads = [
    text.guess().padEnd(nameColumns),
    (text.wordsLeft().length < leftColumns ? text.wordsLeft() : text.left()).padEnd(leftColumns),
    text.skill().padEnd(skillColumns),
    text.luck(),
  ];
  return [dim(heads.join("")), ...rows];
}

/** The result, the board with its grades, the lesson and the game's grade: one screen in all. */
export function summaryLines(review: Review, palette: Palette, width: number): string[] {
  const verdict = paragraph(describeReview(t, review).join(" "), width);
  if (review.turns.length === 0) return verdict;
  return [
    ...paragraph(describeResult(t, review), width).map(palette.bold),
    ...boardLines(review, palette, width),
    "",
    ...paragraph(describeLesson(t, review), width).map(palette.bold),
    "",
    ...verdict,
  ];
}

/** Each guess in words, a chart, and the coach's own game. */
export function detailLines(review: Review, palette: Palette, width: number): string[] {
  if (review.turns.length === 0) return [];
  const hasSplits = review.turns.some(({ splits }) => splits);
  return [
    "",
    ...turnLines(review, palette, width),
    ...(hasSplits ? ["", ...paragraph(splitKey(), width).map(palette.dim)] : []),
    "",
    ...chartLines(review, palette, width),
    "",
    ...paragraph(describeOwnGame(t, review), width),
  ];
}
