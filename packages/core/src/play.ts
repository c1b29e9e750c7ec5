import { playLetter, refuseLetter } from "./engines/hangman.ts";
import { playWord, refuseWord } from "./engines/words.ts";
import type { Game, Lexicon, Move, Refusal } from "./game.ts";
import { statusOf, viewOf } from "./view.ts";

export type Played = { ok: true; game: Game } | ({ ok: false } & Refusal);

/** Plays a word, or a letter in Hangman. Case and surrounding spaces don't matter. */
export function play(game: Game, input: string, lexicon: Lexicon, now: Date): Played {
  if (statusOf(game) !== "playing") throw new Error("The game is over; deal a new one.");
  const { rules } = game;
  const typed = input.trim();
  const refusal =
    rules.game === "hangman" ? refuseLetter(game, typed) : refuseWord(game, rules, typed, lexicon);
  if (refusal) return { ok: false, ...refusal };
  const guess = typed.toLowerCase();
  const next =
    rules.game === "hangman"
      ? playLetter(game, rules, guess, lexicon)
      : playWord(game, rules, guess, lexicon);
  return { ok: true, game: { ...next, playedAt: now.toISOString() } };
}

function withMove(game: Game, move: Move, now: Date): Game {
  if (statusOf(game) !== "playing") return game;
  return { ...game, playedAt: now.toISOString(), moves: [...game.moves, move] };
}

/** A loss, unless the game is already over. */
export function giveUp(game: Game, now: Date): Game {
  return withMove(game, { giveUp: true }, now);
}

/** Records that the coach's next step was asked for. Asking past the last step changes nothing. */
export function takeHint(game: Game, now: Date): Game {
  const steps = game.rules.game === "hangman" ? 2 : 3;
  return viewOf(game).hintStep < steps ? withMove(game, { coach: true }, now) : game;
}
