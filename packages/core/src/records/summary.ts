import type { Day } from "../days.ts";
import { hash } from "../hash.ts";
import { optionsOf } from "../rules/defaults.ts";
import type { Game, Status } from "../rules/game.ts";
import type { GameName } from "../rules/options.ts";
import { statusOf, turnsUsed } from "../rules/play.ts";
import { dealOf, sharedPuzzleOf } from "./record.ts";

/** The kinds of game that statistics tell apart. A game has the first that fits it. */
export const MODES = [
  "daily",
  "past-daily",
  "challenge",
  "word",
  "room",
  "evil",
  "boards-2",
  "boards-4",
  "boards-8",
  "strict",
  "hard",
  "seed",
  "random",
] as const;
export type Mode = (typeof MODES)[number];

/** What dealing, statistics and a history need of a game. An app may cache these. */
export interface Summary {
  id: string;
  game: GameName;
  mode: Mode;
  status: Status;
  /** Guesses made; in Hangman, wrong ones. */
  turns: number;
  /** The player's calendar day when it was dealt. */
  day: Day;
  startedAt: string;
  playedAt: string;
  /** Not to be shown while the game is unfinished. */
  secrets: readonly string[];
  /** The same as they are shown, where that is more than their letters. */
  written?: readonly string[];
  /** Whether the secrets were drawn at random, and so should not come again soon. */
  drawn: boolean;
  /** The day whose daily this is. */
  daily: Day | null;
  /** Names its daily, seed or challenge. Games with the same name count once. */
  puzzle?: string;
  /** The code of its language, unless that is English. */
  language?: string;
  /** Differs between two copies of a deal that are not alike. */
  digest?: number;
}

function modeOf({ source, rules, day }: Game): Mode {
  if (source.kind === "daily") return source.day === day ? "daily" : "past-daily";
  if (source.kind !== "random" && source.kind !== "seed") return source.kind;
  const { evil, boards = 1, strict, hard } = optionsOf(rules);
  if (evil) return "evil";
  if (boards > 1) return `boards-${boards}` as Mode;
  if (strict) return "strict";
  return hard ? "hard" : source.kind;
}

/** Of all that can change after the deal. It is the same whatever order a move has its fields in. */
function digestOf({ playedAt, source, moves }: Game): number {
  const set = source.kind === "challenge" ? source.set : undefined;
  const fields = ["guess", "hint", "coach", "clue", "giveUp", "at"];
  return hash(JSON.stringify([playedAt, set?.name, set?.laterCode, moves], fields));
}

export function summarize(game: Game): Summary {
  const { id, day, startedAt, playedAt, secrets, written, source, rules } = game;
  const puzzle = sharedPuzzleOf(game);
  return {
    id,
    game: rules.game,
    mode: modeOf(game),
    status: statusOf(game),
    turns: turnsUsed(game),
    day,
    startedAt,
    playedAt,
    secrets,
    ...(written && { written }),
    drawn: source.kind === "random" && !rules.evil,
    daily: source.kind === "daily" ? source.day : null,
    ...(puzzle && { puzzle }),
    ...(rules.language && { language: rules.language.code }),
    digest: digestOf(game),
  };
}

export function byText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

type Dated = Pick<Summary, "id" | "startedAt" | "playedAt">;

export function byStart(a: Dated, b: Dated): number {
  return byText(a.startedAt, b.startedAt) || byText(a.id, b.id);
}

export function byLastMove(a: Dated, b: Dated): number {
  return byText(a.playedAt, b.playedAt) || byStart(a, b);
}

/** What `deal` needs to avoid repeating a secret. */
export function dealtSecrets(summaries: readonly Summary[]): string[] {
  return summaries
    .filter(({ drawn }) => drawn)
    .sort(byStart)
    .flatMap(({ secrets }) => secrets);
}

/** The name of a game's puzzle. A program may have kept a summary from before they had one. */
export function puzzleIn({ puzzle, game, daily, id }: Summary): string {
  return puzzle ?? (daily ? `${game}-${daily}` : dealOf(id));
}

/** Whether one game of a puzzle counts before another: the first finished, else the first begun. */
function countsBefore(a: Summary, b: Summary): boolean {
  const [aOver, bOver] = [a.status !== "playing", b.status !== "playing"];
  if (aOver !== bOver) return aOver;
  return (aOver ? byLastMove(a, b) : byStart(a, b)) < 0;
}

/** The game that counts for each puzzle, which may have been played on two devices, or twice. */
export function countedGames(summaries: readonly Summary[]): Map<string, Summary> {
  const counted = new Map<string, Summary>();
  for (const summary of summaries) {
    const puzzle = puzzleIn(summary);
    const other = counted.get(puzzle);
    if (!other || countsBefore(summary, other)) counted.set(puzzle, summary);
  }
  return counted;
}

export function isIn(code: string, { language = "en" }: Summary): boolean {
  return language === code;
}

/** A game's dailies in one language, by day: for each, the one that counts. */
export function dailiesOf(
  summaries: readonly Summary[],
  game: GameName,
  language = "en",
): Map<Day, Summary> {
  const own = summaries.filter((s) => s.game === game && s.daily && isIn(language, s));
  const dailies = countedGames(own.sort(byStart));
  return new Map(Array.from(dailies.values(), (summary) => [summary.daily as Day, summary]));
}
