import { type Mark, printable } from "@wordie/core";
import {
  challengesText,
  decimal,
  describeRace,
  nameOfRival,
  type Race,
  type RaceTurn,
  racesText,
  scoreTableText,
} from "@wordie/messages";
import { terminalChallengesText } from "@wordie/messages/terminal";
import {
  describeScore,
  describeScorer,
  hardestWords,
  rankedTableOf,
  type Scores,
  totalsOf,
} from "@wordie/play/challenges";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import { padded, widthOf, wrap } from "../../ui/text.ts";

const GAP = "   ";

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

const HARDEST_SHOWN = 10;

const toTheRight = (cells: readonly (string | number)[]) => {
  const width = Math.max(...cells.map((cell) => widthOf(String(cell))));
  return cells.map((cell) => " ".repeat(width - widthOf(String(cell))) + cell);
};

/** A row for each player, best first, and then the hardest words. */
export function rankedLines(scores: Scores, palette: Palette, width: number): string[] {
  const [table, text] = [rankedTableOf(scores), scoreTableText(t)];
  const { players } = table;
  const hardest = hardestWords(table).slice(0, HARDEST_SHOWN);
  const totals = [
    toTheRight([text.rank(), ...players.map(({ rank }) => rank)]),
    [text.name(), ...players.map(({ name }) => name)],
    ...totalsOf(t, table).map(({ name, values }) => toTheRight([name, ...values])),
  ];
  const eachWord = players.map((player) =>
    player.scores.map((score) => (!score ? "-" : score.won ? score.turns : "X")).join(" "),
  );
  // One row for each player matters more than each word, which the CSV has.
  const whole = columnLines(
    [...totals, [terminalChallengesText(t).eachWord(), ...eachWord]],
    width,
  );
  const fits = whole.length === players.length + 1;
  const words = [
    [text.word(), ...hardest.map(({ word }) => printable(word.toUpperCase()))],
    toTheRight([text.found(), ...hardest.map((score) => text.share(score))]),
    toTheRight([
      text.mean(),
      ...hardest.map(({ turns }) => (turns === null ? "-" : decimal(t, turns, 1))),
    ]),
  ];
  const headed = ([top = "", ...rows]: string[]) => [palette.dim(top), ...rows];
  return [
    ...wrap(scores.title, width).map(palette.bold),
    ...(scores.verdict ? wrap(scores.verdict, width) : []),
    ...headed(fits ? whole : columnLines(totals, width)),
    ...wrap(fits ? text.key() : terminalChallengesText(t).seeCsv(), width).map(palette.dim),
    "",
    palette.bold(text.byWord()),
    ...headed(columnLines(words, width)),
  ];
}
