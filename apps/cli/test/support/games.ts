import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Game, writeGame } from "@wordie/core";
import { wordie } from "./run.ts";

const WORDIE = {
  game: "wordie",
  rule: "wordle",
  length: 5,
  turns: 5,
  boards: 1,
  hard: false,
  strict: false,
  evil: false,
};
let count = 0;

/** A record of a random game, later than the last one made. The guess `!` gives up. */
export function gameOf(secret: string, guesses: string, changes = {}): Game {
  const { day = "2026-03-09", rules, ...rest } = changes;
  const time = new Date(Date.parse(`${day}T08:00:00Z`) + ++count * 1000).toISOString();
  return {
    version: 2,
    id: `game-${count}`,
    day,
    startedAt: time,
    playedAt: time,
    source: { kind: "random" },
    list: "common",
    rules: rules?.game === "hangman" ? rules : { ...WORDIE, ...rules },
    secrets: secret.split(","),
    moves: (guesses.match(/\S+/g) ?? []).map((guess) =>
      guess === "!" ? { giveUp: true } : { guess },
    ),
    ...rest,
  };
}

export const dailyOf = (day: string, secret: string, guesses: string) =>
  gameOf(secret, guesses, { day, source: { kind: "daily", day } });

export const withGuess = (game: Game, guess: string) => ({
  ...game,
  moves: [...game.moves, { guess }],
});

/** Puts a file among the saved games, as a player would by hand. */
export function copyIn(home: string, name: string, text: string | Uint8Array): string {
  mkdirSync(join(home, "games"), { recursive: true });
  writeFileSync(join(home, "games", name), text);
  return join(home, "games", name);
}

export function store(home: string, ...games: Game[]): string {
  for (const game of games) copyIn(home, `${game.id}.json`, writeGame(game));
  return home;
}

/** Every saved game, by way of an export. */
export async function savedIn(home: string): Promise<Game[]> {
  return JSON.parse((await wordie(["stats", "export"], { home })).stdout).games;
}

export const guessesIn = (game: Game) => game.moves.flatMap((move) => move.guess ?? []);
