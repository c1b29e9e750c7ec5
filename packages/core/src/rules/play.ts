import { type Coded, coded, inEnglish } from "../coded.ts";
import {
  type Game,
  type Lexicon,
  type Move,
  type Refusal,
  type Rules,
  writtenFor,
} from "./game.ts";
import { kindOf } from "./kinds.ts";
import { withExtraLetters } from "./languages.ts";
import { statusOf, viewOf } from "./view.ts";

/** A move may add what version 1 cannot hold, such as a clue, to a game that was labelled so. */
function movedAt<Own extends Rules>(game: Game<Own>, now: Date): Game<Own> {
  return { ...game, version: 2, playedAt: now.toISOString() };
}

/** `coded` is the refusal in no language yet. */
export type Played<Own extends Rules = Rules> =
  { ok: true; game: Game<Own> } | ({ ok: false; coded: Coded } & Refusal);

/** To programs, and in Hangman's script, a letter that a hint ruled out was already guessed. */
export function scriptedRefusal(why: Coded): Coded {
  return why.code === "ruledOut" ? coded("alreadyGuessed") : why;
}

/** Plays a word, or a letter in Hangman. Case and surrounding spaces don't matter. */
export function play<Own extends Rules>(
  game: Game<Own>,
  input: string,
  lexicon: Lexicon,
  now: Date,
): Played<Own> {
  if (statusOf(game) !== "playing") throw new Error("The game is over; deal a new one.");
  const typed = withExtraLetters(input.trim(), game.rules);
  const played = kindOf(game.rules).play(game, game.rules, typed, lexicon);
  if (!played.ok) {
    const { reason, why } = played;
    return { ok: false, reason, message: inEnglish(scriptedRefusal(why)), coded: why };
  }
  const next = movedAt(played.game as Game<Own>, now);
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
