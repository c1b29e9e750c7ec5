/** Many players' results on the same words: those of a room, or of a set's score sheets. */
import { scoreTableText, type Translator } from "@wordie/messages";

interface TableScore {
  won: boolean;
  /** Guesses made; in Hangman, wrong ones. */
  turns: number;
}

/** A room ranks by points. Score sheets have none, and are ranked by the words found. */
export interface ScoreTable<Totals = { points?: number; hints?: number }> {
  /** Each game's secrets, as they are written. */
  words: readonly string[];
  /** Best first. A score is null for a game that they did not play. */
  players: readonly (Totals & {
    name: string;
    rank: number;
    scores: readonly (TableScore | null)[];
  })[];
}

export interface WordScore {
  word: string;
  played: number;
  won: number;
  /** The mean over those who won. Null if nobody did. */
  turns: number | null;
}

const turnsIn = (scores: readonly TableScore[]) =>
  scores.reduce((sum, { turns }) => sum + turns, 0);

export function scoresByWord({ words, players }: ScoreTable): WordScore[] {
  return words.map((word, i) => {
    const played = players.flatMap(({ scores }) => scores[i] ?? []);
    const wins = played.filter(({ won }) => won);
    const turns = wins.length > 0 ? turnsIn(wins) / wins.length : null;
    return { word, played: played.length, won: wins.length, turns };
  });
}

/** The words that anyone played: the least often found first, and then those that took longest. */
export function hardestWords(table: ScoreTable): WordScore[] {
  return scoresByWord(table)
    .filter(({ played }) => played > 0)
    .sort((a, b) => a.won / a.played - b.won / b.played || (b.turns ?? 0) - (a.turns ?? 0));
}

/** The columns that sum up each player. Without points they say why each has their rank. */
export function totalsOf(t: Translator, { players }: ScoreTable) {
  const text = scoreTableText(t);
  const played = players.map(({ scores }) => scores.flatMap((score) => score ?? []));
  const hints = players.map((player) => player.hints ?? 0);
  const points = players.flatMap((player) => player.points ?? []);
  const wins = played.map((own) => own.filter(({ won }) => won));
  return [
    ...(points.length > 0 ? [{ name: text.points(), values: points }] : []),
    { name: text.won(), values: wins.map((own) => own.length) },
    { name: text.guesses(), values: (points.length > 0 ? played : wins).map(turnsIn) },
    ...(hints.some(Boolean) ? [{ name: text.hints(), values: hints }] : []),
  ];
}

/** Where a formula could begin: at the start, or after what some regions take for the separator. */
const FORMULA = /(^|[;\t])(?=[\s"]*[=+\-@＝＋－＠])/g;

function cellOf(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = value.replace(FORMULA, "$1'");
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * A row for each player and a column for each word, which holds the guesses that it took or X. A
 * spreadsheet would take `3/5` for a date, and without the byte order mark would garble accents.
 */
export function csvOf(t: Translator, table: ScoreTable): string {
  const [text, totals] = [scoreTableText(t), totalsOf(t, table)];
  const rows = table.players.map(({ rank, name, scores }, row) => {
    const cells = scores.map((score) => (!score ? "" : score.won ? score.turns : "X"));
    return [rank, name, ...totals.map(({ values }) => values[row] ?? ""), ...cells];
  });
  const heading = [text.rank(), text.name(), ...totals.map(({ name }) => name), ...table.words];
  return `\ufeff${[heading, ...rows].map((row) => `${row.map(cellOf).join(",")}\r\n`).join("")}`;
}
