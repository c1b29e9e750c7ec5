/** A day's puzzles: who has played, and their squares side by side. */
import type { Mark } from "@wordie/core";
import { titleOfLeagueGame } from "@wordie/core/league";
import { groupsText, listed } from "@wordie/messages";
import { terminalGroupsText } from "@wordie/messages/terminal";
import {
  describeOutcome,
  type Group,
  type GroupPuzzle,
  type MemberGame,
} from "@wordie/play/groups";
import { codeOf } from "@wordie/play/review";
import { t } from "../../platform/translator.ts";
import { drawable, type Palette } from "../../ui/palette.ts";
import { block, paragraph, widthOf, wrap } from "../../ui/text.ts";

const COLUMN = 17;
const GAP = "   ";

function rowLines({ game }: GroupPuzzle, { marks, guesses }: MemberGame, palette: Palette) {
  const squares = (row: string, square: string) =>
    palette.rich ? Array.from(row, (mark) => palette.mark[mark as Mark](square)).join("") : row;
  if (game.startsWith("hangman")) {
    const letters = guesses ? wrap(guesses.join(" ").toUpperCase(), COLUMN) : [];
    return [
      ...marks.flatMap((row) => wrap(row, COLUMN)).map((row) => squares(row, " ")),
      ...letters,
    ];
  }
  if (marks.length === 0) return guesses?.map((guess) => guess.toUpperCase()) ?? [];
  return marks.map((row, turn) => {
    const guess = guesses?.[turn];
    return guess?.length === row.length
      ? palette.row({ guess, marks: row })
      : squares(row, drawable(" · "));
  });
}

/** As many columns to a band as fit. */
function sideBySide(columns: readonly string[][], width: number): string[] {
  const bands: string[][][] = [];
  let room = 0;
  for (const column of columns.map(block)) {
    const needed = widthOf(column[0] ?? "") + GAP.length;
    if (needed > room) [bands[bands.length], room] = [[], width + GAP.length];
    bands.at(-1)?.push(column);
    room -= needed;
  }
  return bands.flatMap((band) =>
    Array.from({ length: Math.max(...band.map(({ length }) => length)) }, (_, row) =>
      band
        .map((column) => column[row] ?? " ".repeat(widthOf(column[0] ?? "")))
        .join(GAP)
        .trimEnd(),
    ),
  );
}

function puzzleLines(puzzle: GroupPuzzle, when: string, palette: Palette, width: number) {
  const { game, played, waiting, withholds } = puzzle;
  const columns = played.map((one) => [
    ...wrap(one.name, COLUMN).map(palette.bold),
    ...wrap(describeOutcome(t, game, one), COLUMN).map(palette.dim),
    ...rowLines(puzzle, one, palette),
  ]);
  const text = groupsText(t);
  const notes = [
    waiting.length > 0 && text.waiting({ names: listed(t, waiting) }),
    withholds && (game === "wordle" ? text.withheldWordle() : text.withheld()),
  ];
  return [
    palette.bold(`${titleOfLeagueGame(game)} ${drawable("·")} ${when}`),
    ...sideBySide(columns, width),
    ...notes.flatMap((note) => (note ? paragraph(note, width) : [])),
  ];
}

export function dayLines(
  group: Group,
  day: string,
  puzzles: readonly GroupPuzzle[],
  palette: Palette,
  width: number,
): string[] {
  const when = day === group.today ? groupsText(t).today() : day;
  if (puzzles.length === 0) return ["", palette.bold(when), groupsText(t).nobodyYet()];
  const canReview = puzzles.some(({ played }) =>
    played.some(({ name, review }) => review && name !== group.you.name),
  );
  return [
    ...puzzles.flatMap((puzzle) => ["", ...puzzleLines(puzzle, when, palette, width)]),
    ...(canReview ? paragraph(terminalGroupsText(t).howToReview(), width).map(palette.dim) : []),
  ];
}

export function puzzlesJson(group: Group, puzzles: readonly GroupPuzzle[]): object[] {
  return puzzles.map((puzzle) => ({
    ...puzzle,
    played: puzzle.played.map(({ review, ...game }) => ({
      ...game,
      review: review && `${group.server}review/#game=${codeOf(review)}`,
    })),
  }));
}

export function groupJson({ name, server, you, members, chatNames, seenAt }: Group): object {
  return {
    ...{ group: name, server, you: you.name, seenAt: seenAt ?? null },
    members: members.map(({ name, isMaker }) => ({ name, maker: isMaker })),
    chatNames: chatNames.map(({ name, member }) => ({ name, member: member?.name ?? null })),
  };
}
