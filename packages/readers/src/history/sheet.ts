/** A table of messages or of scores, by the names of its columns. */
import { quoted } from "@wordie/core";
import { folded, type LeagueGame, leagueGameNamed, puzzleOfDay } from "@wordie/core/league";
import { importsText } from "@wordie/messages";
import Papa from "papaparse";
import { ReadingError } from "../error.ts";
import { searchHeadline } from "../paste/shares.ts";
import { dayIn, isDayFirst } from "./dates.ts";
import { type Conversation, type Post, tidyName } from "./messages.ts";

type Row = readonly string[];

/** The headers of each column, the likeliest first. */
const HEADERS = {
  name: "player playername author authorname sender sendername from name yourname fullname firstname displayname nickname username user member participant person who jugador nombre autor joueur nom auteur jogador nome spieler",
  text: "content contents text message body share sharetext mensaje texto texte mensagem nachricht",
  score:
    "guesses numberofguesses howmanyguesses tries attempts turns score yourscore result intentos puntuacion resultado essais resultat tentativas palpites pontuacao versuche ergebnis wordle",
  number:
    "puzzlenumber wordlenumber gamenumber puzzleno wordleno puzzlenum puzzleid wordleid puzzle wordle number numero nummer ratsel game day",
  date: "date day timestamp datetime time fecha dia jour data datum tag",
  game: "game juego jeu jogo spiel",
  won: "won solved win success",
};

/** The places of the columns that may be of each kind. */
function columnsOf(header: Row) {
  const cells = header.map(folded);
  const placesOf = (names: string) =>
    names
      .split(" ")
      .map((name) => cells.indexOf(name))
      .filter((place) => place >= 0);
  const entries = Object.entries(HEADERS).map(([kind, names]) => [kind, placesOf(names)]);
  return Object.fromEntries(entries) as Record<keyof typeof HEADERS, number[]>;
}

const TURNS = 6;
const SCORE = /^(?:([1-6])|7|x|fail(?:ed)?|lost|loss|dnf)(?:[.,]0+| ?\/ ?6)?\*?$/i;
const NUMBER = /^(?:wordle ?)?#?(\d[,.'’ ]\d{3}|\d{1,4})(?:[.,]0{1,2})?$/i;
const NOT_PLAYED = /^(?:[-–—:]+|n\/?a)?$/i;
/** In a sheet with a column for each player, these columns are nobody's. */
const SUMMARY =
  /^(?:total|sum|average|avg|mean|best|min|max|winner|rank|week|month|notes?|comments?|word|answer|id)?$/;

const isScore = (cell: string) => SCORE.test(cell.normalize("NFKC"));
const isWords = (cell: string) => /\p{L}/u.test(cell) && !NOT_PLAYED.test(cell);
const hasHeadline = (cell = "") => searchHeadline(cell) >= 0;

/** One player's score at one puzzle, as its cells give it. */
interface Entry {
  row: number;
  name: string;
  score: string;
  puzzle: string;
  game?: string | undefined;
  won?: string | undefined;
}

function postsOf(entries: readonly Entry[]): Conversation {
  const played = entries
    .filter(({ score }) => !NOT_PLAYED.test(score))
    .map((one) => ({
      ...one,
      score: one.score.normalize("NFKC"),
      puzzle: one.puzzle.normalize("NFKC"),
    }));
  const dayFirst = isDayFirst(played.map(({ puzzle }) => puzzle));

  function numberOf(game: LeagueGame, { puzzle, row }: Entry): number {
    const number = NUMBER.exec(puzzle)?.[1];
    if (number) return Number(number.replace(/\D/g, ""));
    const day = dayIn(puzzle, dayFirst ?? true);
    if (dayFirst === undefined && day !== dayIn(puzzle, false)) {
      const why = importsText.coded("dateOrder", { row, date: quoted(puzzle) });
      throw new ReadingError("bad-history", why);
    }
    return day ? puzzleOfDay(game, day) : -1;
  }

  const [scores, badRows] = [[] as Post[], new Set<number>()];
  for (const entry of played) {
    const game = entry.game === undefined ? "wordle" : leagueGameNamed(entry.game);
    const [score, name] = [SCORE.exec(entry.score), tidyName(entry.name)];
    const number = game ? numberOf(game, entry) : -1;
    if (game && score && name && number >= 0) {
      const won = score[1] !== undefined && !/^(?:false|no?|0)$/i.test(entry.won ?? "");
      const [turns, hard] = [won ? Number(score[1]) : TURNS, entry.score.endsWith("*")];
      scores.push({ game, name, number, won, turns, hard });
    } else badRows.add(entry.row);
  }
  return { messages: [], scores, badRows: [...badRows], hasSenders: true };
}

/** Nothing if the row at `at` is not a header that says whose each result is. */
export function readTable(table: readonly Row[], at = 0): Conversation | undefined {
  const header = table[at] ?? [];
  const columns = columnsOf(header);
  const rows = table
    .map((cells, i) => ({ row: i + 1, cell: (place = -1) => cells[place]?.trim() ?? "" }))
    .filter(({ row }) => row > at + 1 && `${table[row - 1]}` !== `${header}`);
  const holds = (test: (cell: string) => unknown) => (place: number) =>
    rows.some(({ cell }) => test(cell(place)));
  const places = [...header.keys()];
  const [name] = columns.name;
  const date = columns.date.find(holds((cell) => dayIn(cell, true) ?? dayIn(cell, false)));

  const shares = name === undefined ? [] : places.filter(holds(hasHeadline));
  const text =
    columns.text.find((place) => shares.includes(place)) ??
    (shares.length === 1 && columns.text.length === 0 ? shares[0] : undefined);
  // A column of small numbers only counts rows or days, unless its header says that they are puzzles.
  const number = columns.number.find((place) =>
    holds((cell) => NUMBER.test(cell) && /puzzle|\d{3}/i.test(`${header[place]} ${cell}`))(place),
  );
  const score = columns.score.find((place) => place !== number && holds(isScore)(place));
  if (
    name !== undefined &&
    (text ?? (score === undefined ? columns.text[0] : undefined)) !== undefined
  ) {
    const dayFirst = isDayFirst(rows.map(({ cell }) => cell(date))) ?? true;
    const messages = rows.map(({ cell }) => ({
      name: tidyName(cell(name)),
      text: cell(text ?? columns.text[0]),
      day: dayIn(cell(date), dayFirst),
    }));
    return messages.some(({ name }) => name) ? { messages, hasSenders: true } : undefined;
  }

  const game = columns.game.find((place) => place !== number);
  const known = Object.values(columns).flat();
  const others = places.filter(
    (place) => !known.includes(place) && !SUMMARY.test(folded(header[place] ?? "")),
  );
  const scored = others.filter(holds(isScore));
  // Other words may be players' names under a header that is not known, if puzzles have several rows.
  const puzzles = rows.map(({ cell }) => cell(number ?? date)).filter(Boolean);
  const isByPlayer =
    (scored.length > 1 && new Set(puzzles).size === puzzles.length) ||
    !others.some((place) => !scored.includes(place) && holds(isWords)(place));
  const headed = (place: number) => header[place]?.trim() ?? "";
  const hasPuzzles = (number ?? date) !== undefined;
  const entries = rows.flatMap(({ row, cell }): Entry[] => {
    const entry = {
      row,
      name: cell(name),
      puzzle: cell(number) || cell(date),
      game: game === undefined ? undefined : cell(game),
    };
    if (name !== undefined && hasPuzzles) {
      return score === undefined
        ? []
        : [{ ...entry, score: cell(score), won: cell(columns.won[0]) }];
    }
    // A column for each player, or else one for each puzzle.
    if (hasPuzzles && score === undefined && isByPlayer) {
      return scored.map((place) => ({ ...entry, name: headed(place), score: cell(place) }));
    }
    return name === undefined
      ? []
      : scored.map((place) => ({ ...entry, puzzle: headed(place), score: cell(place) }));
  });
  const read = postsOf(entries);
  return read.scores?.length ? read : undefined;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** A header may be under a few rows of titles. */
const FIRST_ROWS = 10;
const FIRST_CHARACTERS = 20_000;
const MOST_COLUMNS = 2000;

const parse = (text: string, delimiter: string, preview = 0) =>
  Papa.parse<string[]>(text, { delimiter, preview, newline: "\n" });

function isHeader(row: Row): boolean {
  const { name, number, date } = columnsOf(row);
  const isKnown = name.length + number.length + date.length > 0;
  return isKnown && row.length > 1 && row.length <= MOST_COLUMNS && !row.some(hasHeadline);
}

/** Commas that part words, or the digits of a number, are no sign of a table. */
const PROSE_COMMAS = /[,;] |(?<=\b\d),(?=\d{3}\b)/g;

/** The table in a CSV, "unknown" for a table that is not understood, and nothing for other text. */
export function readSheet(text: string): Conversation | "unknown" | undefined {
  const start = text.slice(0, FIRST_CHARACTERS);
  for (const delimiter of DELIMITERS) {
    const first = parse(start, delimiter, FIRST_ROWS).data;
    const headers = [...first.keys()].filter((at) => isHeader(first[at] ?? []));
    if (headers.length === 0) continue;
    const { data, errors } = parse(text, delimiter);
    const read = headers.reduce<Conversation | undefined>(
      (found, at) => found ?? readTable(data, at),
      undefined,
    );
    if (read) return errors.length > 0 ? "unknown" : read;
  }
  for (const delimiter of DELIMITERS) {
    const rows = parse(start.replace(PROSE_COMMAS, " "), delimiter, FIRST_ROWS).data;
    const [first = [], ...rest] = rows.filter((row) => row.join("").trim());
    const isEven = rest.length > 0 && rest.every(({ length }) => length === first.length);
    if (first.length < 2 || !isEven) continue;
    // A name and a result need no header.
    const isPair = first.length === 2 && hasHeadline(first[1]) && !/\d[-/:]\d/.test(first[0] ?? "");
    if (!isPair) return "unknown";
    const pairs = parse(text, delimiter).data.map(([name = "", ...cells]) => [
      name,
      cells.join(delimiter),
    ]);
    return readTable([["name", "text"], ...pairs]) ?? "unknown";
  }
  // A result that begins a quoted cell is in a table, however uneven its rows are.
  const at = searchHeadline(start);
  return at > 1 && /[,;\t]"/.test(start.slice(at - 2, at)) ? "unknown" : undefined;
}
