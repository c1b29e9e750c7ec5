/** What the Share button of each game writes: a headline, and a grid of squares. */
import { GAMES, LIMITS } from "@wordie/core";
import type { DailyGame } from "@wordie/core/league";
import { marksOfSquares, RUN_OF_SQUARES, SQUARE } from "@wordie/core/rules";

const NAMED: Record<string, string> = {
  green: "🟩",
  orange: "🟧",
  yellow: "🟨",
  blue: "🟦",
  black: "⬛",
  white: "⬜",
  red: "🟥",
};

/** Slack writes `:large_green_square:`; Discord and Discourse, `:green_square:`. */
const CODE = /:(?:large_)?(green|orange|yellow|blue|black|white|red)(?:_large)?_square:/g;
const SPACED_OUT = new RegExp(`(?<!${SQUARE})(?:${SQUARE} ){3,}${SQUARE}(?!${SQUARE})`, "gu");
/** Variation selectors, and the marks of direction and joining that messengers add. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;

/** The text with every row of squares as one unbroken run of emoji. */
function withPlainSquares(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(CODE, (_, colour: string) => NAMED[colour] as string)
    .replace(/:(?:large_)?yellow_circle:/g, "🟡")
    .replace(SPACED_OUT, (run) => run.replaceAll(" ", ""));
}

/** The marks of a run: one row, or several of `length` where the line breaks were lost. */
export function rowsOfRun(run: string, length = 5): string[] {
  const marks = marksOfSquares(run);
  const isJoined = marks.length > LIMITS.length.max && marks.length % length === 0;
  if (!isJoined) return [marks];
  return Array.from({ length: marks.length / length }, (_, i) =>
    marks.slice(i * length, (i + 1) * length),
  );
}

const SUTOM_SQUARES: Record<string, string> = { "🟥": "🟩", "🟡": "🟨", "🟦": "⬛" };

/** In SUTOM red is the right place and blue is absent, where elsewhere blue is a misplaced letter. */
function inUsualColours(body: string, game?: Headline["game"]): string {
  const isSutom = game ? game === "sutom" : body.includes("🟥") && !/[🟩🟧🟨⬛⬜]/u.test(body);
  return isSutom ? body.replace(/[🟥🟡🟦]/gu, (square) => SUTOM_SQUARES[square] as string) : body;
}

/** The first line of a shared result, such as "Wordle 1,482 4/6*". */
export interface Headline {
  /** Scoredle reports on a Wordle. */
  game: DailyGame | "scoredle";
  /** The number that the puzzle was published under. */
  number?: number;
  won: boolean;
  /** The guesses made: all that were allowed, in a lost game. In Hangman, the misses. */
  turns: number;
  /** The guesses allowed, or 0 for any number. */
  limit: number;
  hard: boolean;
}

const TITLES = Object.entries({
  palabra: /la palabra del d(?:[ií]|i\p{M})a|wordle {1,2}\(es\)/u,
  lemot: /le mot(?: \(@wordlefr\))?/,
  termo: /(?:joguei )?(?:https?:\/\/)?term\.ooo|termo/,
  sutom: /#?sutom/,
  woerdl: /w(?:ö|oe|o\p{M})rdl/u,
  wordle: /wordle(?!2 )/,
  scoredle: /scoredle/,
  wordie: /wordie/,
  durdle: /durdle/,
  hangman: /hangman|ahorcado|pendu|forca/,
} satisfies Record<Headline["game"], RegExp>);

const TITLE = `(?<!\\p{L})(?:${TITLES.map(([, { source }]) => `(${source})`).join("|")})`;
/** The number is grouped as the player's device groups it, and on round ones a 🎉 follows. */
const SCORE =
  /[ *_#:]{0,4}(\d{1,2}[,.'’\p{Zs}]\d{3}|\d{1,5})?[^\p{L}\p{N}\n]{1,6}(\d\d?|[x💀-])\/([1-9]\d?|∞)(?![\d/])(\\?\*)?/u;
const HEADLINE = new RegExp(TITLE + SCORE.source, "giu");

/** Wordie's share for screen readers, in each of its languages: "Wordie #3: won in 2 of 5 turns". */
const IN_WORDS =
  /(?<=#\d{1,5}) ?: (?:(won|gewonnen|victoria|gagné|vitória)|lost|verloren|derrota|perdu) \p{L}{2,5} (\d\d?) [^\n(.]{1,30}/gu;

function withPlainScores(text: string): string {
  return text.replace(IN_WORDS, (_, won, used) => ` ${won ? used : "X"}/∞ `);
}

/** Where a text's first headline begins, or -1. */
export const searchHeadline = (text: string) => withPlainScores(text).search(HEADLINE);

function headlineOf(match: RegExpExecArray): Headline {
  const [game] = TITLES.find((_, i) => match[i + 1]) ?? [];
  const [number, used = "", allowed, star] = match.slice(TITLES.length + 1);
  const [won, limit] = [/\d/.test(used), Number(allowed) || 0];
  return {
    game: game as Headline["game"],
    ...(number && { number: Number(number.replace(/\D/g, "")) }),
    won,
    turns: won ? Number(used) : limit,
    limit,
    hard: star !== undefined,
  };
}

interface Section {
  headline?: Headline;
  body: string;
}

/** Each headline, with the text between it and the next; first, any text before them all. */
export function sectionsOf(given: string): Section[] {
  const text = withPlainScores(withPlainSquares(given));
  const found = [...text.matchAll(HEADLINE)];
  const headed = found.map((match, i) => {
    const headline = headlineOf(match);
    const body = text.slice(match.index + match[0].length, found[i + 1]?.index);
    return { headline, body: inUsualColours(body, headline.game) };
  });
  return [
    { body: inUsualColours(text.slice(0, found[0]?.index), headed[0]?.headline.game) },
    ...headed,
  ];
}

/** The result of a numbered puzzle. */
export interface SharedResult {
  number: number;
  won: boolean;
  /** In the Times' game, from 1 to 6; 6 for a lost game. */
  turns: number;
  hard: boolean;
  /** Left out if the grid is missing, or is not that of the headline's score. */
  marks?: string[];
}

const TURNS = 6;
const WIDTH = 5;

export const isOwnGame = (game: string) => GAMES.some((own) => own === game);

/** Nothing if the puzzle has no number, or the score or the grid cannot be of the game named. */
export function resultIn({ headline, body }: Section): SharedResult | undefined {
  if (headline?.number === undefined) return undefined;
  const { game, number, won, turns, limit, hard } = headline;
  const isPossible = turns <= (limit || turns) && (turns > 0 || !won || game === "hangman");
  if (!isPossible || (limit !== TURNS && !isOwnGame(game))) return undefined;
  const marks = (body.match(RUN_OF_SQUARES) ?? [])
    .slice(0, turns)
    .flatMap((run) => rowsOfRun(run))
    .slice(0, turns);
  const width = marks[0]?.length ?? WIDTH;
  const win = "G".repeat(game === "wordle" ? WIDTH : width);
  const isOtherGame = width > win.length && marks.length > 1 && marks.at(-1) === "G".repeat(width);
  if (isOtherGame) return undefined;
  const agrees =
    marks.length === turns &&
    marks.every((row) => row.length === win.length) &&
    marks.indexOf(win) === (won ? turns - 1 : -1);
  return { number, won, turns, hard, ...(agrees && turns > 0 && { marks }) };
}

/** Every result of the Times' Wordle in a text of any size, in order. Other games are passed over. */
export function readSharedResults(text: string): SharedResult[] {
  return sectionsOf(text).flatMap(
    (section) => (section.headline?.game === "wordle" && resultIn(section)) || [],
  );
}
