import { type Game, guessesOf, type Rules, type Status } from "./game.ts";
import type { View } from "./kind.ts";
import { kindOf } from "./kinds.ts";

function gaveUp(game: Game): boolean {
  return game.moves.some((move) => "giveUp" in move);
}

/** What counts against the limit: every guess in a word game, only the misses in Hangman. */
export function turnsUsed(game: Game): number {
  return kindOf(game.rules).turnsUsed(game);
}

export function statusOf(game: Game): Status {
  const kind = kindOf(game.rules);
  const guesses = guessesOf(game).map(({ guess }) => guess);
  if (game.secrets.every((secret) => kind.isFound(secret, guesses))) return "won";
  const limit = kind.limit(game.rules) ?? Infinity;
  return gaveUp(game) || kind.turnsUsed(game) >= limit ? "lost" : "playing";
}

export function viewOf<Own extends Rules>(game: Game<Own>): View<Own> {
  const { rules, moves, secrets, written } = game;
  const status = statusOf(game);
  const sinceGuess = moves.slice(moves.findLastIndex((move) => !("coach" in move)) + 1);
  return kindOf(rules).view(game, rules, {
    status,
    gaveUp: gaveUp(game),
    guesses: guessesOf(game).map(({ guess }) => guess),
    hintsUsed: moves.filter((move) => "coach" in move).length,
    hintStep: sinceGuess.filter((move) => !("clue" in move)).length,
    secrets: status === "playing" ? null : secrets,
    ...(written && status !== "playing" && { written }),
  }) as View<Own>;
}
