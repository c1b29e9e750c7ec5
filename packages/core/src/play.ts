import { type Game, type Lexicon, type Move, type Rules, writtenFor } from "./game.ts";
import type { Attempt } from "./games/kind.ts";
import { kindOf } from "./games/kinds.ts";
import { withExtraLetters } from "./languages.ts";
import { statusOf, viewOf } from "./view.ts";

/** A move may add what version 1 cannot hold, such as a clue, to a game that was labelled so. */
function movedAt<Own extends Rules>(game: Game<Own>, now: Date): Game<Own> {
  return { ...game, version: 2, playedAt: now.toISOString() };
}

/** Plays a word, or a letter in Hangman. Case and surrounding spaces don't matter. */
export function attempt(game: Game, input: string, lexicon: Lexicon, now: Date): Attempt {
  if (statusOf(game) !== "playing") throw new Error("The game is over; deal a new one.");
  const typed = withExtraLetters(input.trim(), game.rules);
  const played = kindOf(game.rules).play(game, game.rules, typed, lexicon);
  if (!played.ok) return played;
  const next = movedAt(played.game, now);
  if (!lexicon.spelling) return { ok: true, game: next };
  const { written: _ofLastStandIn, ...plain } = next;
  return { ok: true, game: { ...plain, ...writtenFor(next.secrets, lexicon.spelling) } };
}

export function withMove<Own extends Rules>(game: Game<Own>, move: Move, now: Date): Game<Own> {
  if (statusOf(game) !== "playing") return game;
  return movedAt({ ...game, moves: [...game.moves, move] }, now);
}

/** A loss, unless the game is already over. */
export function giveUp<Own extends Rules>(game: Game<Own>, now: Date): Game<Own> {
  return withMove(game, { giveUp: true }, now);
}

/** Records that the coach's next step was asked for. Asking past the last step changes nothing. */
export function takeHint<Own extends Rules>(game: Game<Own>, now: Date): Game<Own> {
  const hasMore = viewOf(game).hintStep < kindOf(game.rules).hintSteps;
  return hasMore ? withMove(game, { coach: true }, now) : game;
}
