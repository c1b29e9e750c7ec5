import type { Day } from "../days.ts";
import { type Game, type GameName, isChosen, type Status } from "../game.ts";
import { statusOf, turnsUsed } from "../view.ts";

/** The kinds of game that statistics tell apart. A game has the first that fits it. */
export const MODES = [
  "daily",
  "past-daily",
  "challenge",
  "word",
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
  /** Whether the secrets were drawn at random, and so should not come again soon. */
  drawn: boolean;
  /** The day whose daily this is. */
  daily: Day | null;
}

function modeOf({ source, rules, day }: Game): Mode {
  if (source.kind === "daily") return source.day === day ? "daily" : "past-daily";
  if (isChosen(source)) return source.kind;
  if (rules.evil) return "evil";
  if (rules.game === "hangman") return source.kind;
  if (rules.boards > 1) return `boards-${rules.boards}` as Mode;
  if (rules.strict) return "strict";
  return rules.hard ? "hard" : source.kind;
}

export function summarize(game: Game): Summary {
  const { id, day, startedAt, playedAt, secrets, source, rules } = game;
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
    drawn: source.kind === "random" && !rules.evil,
    daily: source.kind === "daily" ? source.day : null,
  };
}

function byText(a: string, b: string): number {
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

/**
 * A game's dailies by day. One that was played twice, on two devices, counts once: the earliest
 * that was finished, else the earliest.
 */
export function dailiesOf(summaries: readonly Summary[], game: GameName): Map<Day, Summary> {
  const dailies = new Map<Day, Summary>();
  for (const summary of summaries.filter((s) => s.game === game && s.daily).sort(byStart)) {
    const day = summary.daily as Day;
    const earlier = dailies.get(day);
    if (!earlier || (earlier.status === "playing" && summary.status !== "playing")) {
      dailies.set(day, summary);
    }
  }
  return dailies;
}
