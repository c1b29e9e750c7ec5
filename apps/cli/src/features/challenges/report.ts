import { type Mark, printable } from "@wordie/core";
import {
  challengesText,
  describeRace,
  nameOfRival,
  type Race,
  type RaceTurn,
  racesText,
} from "@wordie/messages";
import { describeScore, describeScorer, type Scores } from "@wordie/play/challenges";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import { widthOf, wrap } from "../../ui/text.ts";

const GAP = "   ";

const padded = (text: string, width: number) => text + " ".repeat(width - widthOf(text));

/** Columns side by side. Those that do not fit go below, with the first again if it is `fixed`. */
function columnLines(columns: string[][], width: number, fixed = false): string[] {
  const widths = columns.map((cells) => Math.max(...cells.map((cell) => widthOf(cell))));
  const fits = (count: number) =>
    widths.slice(0, count).reduce((sum, own) => sum + own + GAP.length, -GAP.length) <= width;
  let count = columns.length;
  while (count > 1 + Number(fixed) && !fits(count)) count--;
  const shown = columns.slice(0, count);
  const height = Math.max(...shown.map((cells) => cells.length));
  const lines = Array.from({ length: height }, (_, row) =>
    shown
      .map((cells, i) => padded(cells[row] ?? "", widths[i] ?? 0))
      .join(GAP)
      .trimEnd(),
  );
  if (count === columns.length) return lines;
  const rest = [...columns.slice(0, Number(fixed)), ...columns.slice(count)];
  return [...lines, "", ...columnLines(rest, width, fixed)];
}

function turnLine({ guess = "", marks }: RaceTurn, palette: Palette): string {
  const [only] = marks;
  if (marks.length === 1 && only?.length === guess.length && palette.rich) {
    return Array.from(guess, (letter, i) => palette.tile(letter, only[i] as Mark)).join("");
  }
  return [guess.toUpperCase(), ...marks.map((own) => own ?? "-".repeat(guess.length))].join(" ");
}

/** Both games with their letters, and who won. */
export function raceLines(race: Race, palette: Palette, width: number) {
  const { turns, finish } = race;
  const column = (who: string, own: RaceTurn[]) => [
    palette.bold(who),
    ...own.map((played) => turnLine(played, palette)),
  ];
  const both = finish && [
    column(racesText(t).own(), finish.own),
    column(nameOfRival(t, race), turns),
  ];
  return [...(both ? columnLines(both, width) : []), ...wrap(describeRace(t, race), width)];
}

/** A row for each word and a column for each player. */
export function scoresLines(scores: Scores, palette: Palette, width: number): string[] {
  const { title, words, players, verdict } = scores;
  // A word that nobody has played is not given away.
  const isPlayed = (i: number) => players.some((one) => one.scores[i]);
  const numbered = words.map(
    (word, i) => `${i + 1}. ${isPlayed(i) ? printable(word.toUpperCase()) : "?"}`,
  );
  const columns = players.map((one) => [
    palette.bold(one.name),
    ...one.scores.map((score) => describeScore(t, score)),
  ]);
  return [
    ...wrap(title, width).map(palette.bold),
    ...[...players.map((one) => describeScorer(t, one)), verdict ?? []]
      .flat()
      .flatMap((line) => wrap(line, width)),
    "",
    ...columnLines(
      [[palette.bold(challengesText(t).scores.word()), ...numbered], ...columns],
      width,
      true,
    ),
  ];
}
