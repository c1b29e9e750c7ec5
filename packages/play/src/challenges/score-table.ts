/** Many players' results on the same words: those of a room, or of a set's score sheets. */
import { scoreTableText, type Translator } from "@wordie/messages";

interface TableScore {
  won: boolean;
  /** Guesses made; in Hangman, wrong ones. */
  turns: number;
}

export interface ScoreTable {
  /** Each game's secrets, as they are written. */
  words: readonly string[];
  /** Best first. A score is null for a game that they did not play. */
  players: readonly {
    name: string;
    rank: number;
    points: number;
    scores: readonly (TableScore | null)[];
  }[];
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
export function csvOf(t: Translator, { words, players }: ScoreTable): string {
  const text = scoreTableText(t);
  const rows = players.map(({ rank, name, points, scores }) => {
    const played = scores.flatMap((score) => score ?? []);
    const cells = scores.map((score) => (!score ? "" : score.won ? score.turns : "X"));
    return [rank, name, points, played.filter(({ won }) => won).length, turnsIn(played), ...cells];
  });
  const heading = [text.rank(), text.name(), text.points(), text.won(), text.guesses(), ...words];
  return `\ufeff${[heading, ...rows].map((row) => `${row.map(cellOf).join(",")}\r\n`).join("")}`;
}
