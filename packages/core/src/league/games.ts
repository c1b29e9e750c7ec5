/** The daily games that a table can be made of. Each has its own table. */
import { addDays, type Day, FIRST_DAILY, FIRST_WORDLE } from "../days.ts";

const BEFORE_FIRST_DAILY = addDays(FIRST_DAILY, -1);
const DAY_MS = 86_400_000;

/** `zero` is the day that a puzzle number 0 had, or would have had. */
const DAILY_GAMES = {
  wordle: { title: "Wordle", zero: FIRST_WORDLE },
  wordie: { title: "Wordie", zero: BEFORE_FIRST_DAILY },
  durdle: { title: "Durdle", zero: BEFORE_FIRST_DAILY },
  hangman: { title: "Hangman", zero: BEFORE_FIRST_DAILY },
  palabra: { title: "La palabra del día", zero: "2022-01-06" },
  termo: { title: "Termo", zero: "2022-01-02" },
  sutom: { title: "SUTOM", zero: "2022-01-07" },
  lemot: { title: "Le Mot", zero: "2022-01-09" },
  woerdl: { title: "Wördl", zero: FIRST_WORDLE },
} satisfies Record<string, { title: string; zero: Day }>;

export type DailyGame = keyof typeof DAILY_GAMES;

/** Wordie deals another daily in each language, so one that is not English adds its code. */
export type LeagueGame = DailyGame | `${DailyGame}-${string}`;

const partsOf = (game: LeagueGame) => game.split("-") as [DailyGame, string?];

export function isLeagueGame(text: string): text is LeagueGame {
  const [, name = ""] = /^([a-z]+)(-[a-z]{2,3})?$/.exec(text) ?? [];
  return Object.hasOwn(DAILY_GAMES, name);
}

/** "Wordle", "Wordie (ES)". */
export function titleOfLeagueGame(game: LeagueGame): string {
  const [name, language] = partsOf(game);
  const { title } = DAILY_GAMES[name];
  return language ? `${title} (${language.toUpperCase()})` : title;
}

export function dayOfPuzzle(game: LeagueGame, number: number): Day {
  return addDays(DAILY_GAMES[partsOf(game)[0]].zero, number);
}

export function puzzleOfDay(game: LeagueGame, day: Day): number {
  return (Date.parse(day) - Date.parse(DAILY_GAMES[partsOf(game)[0]].zero)) / DAY_MS;
}

/** A name without its case, accents, spaces and punctuation, for comparing. */
export const folded = (name: string) =>
  name
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

/** The game with this name or title, however it is typed. */
export function leagueGameNamed(
  name: string,
  among = Object.keys(DAILY_GAMES) as readonly LeagueGame[],
): LeagueGame | undefined {
  return among.find((game) => [game, titleOfLeagueGame(game)].map(folded).includes(folded(name)));
}
