import { coded, worded } from "../coded.ts";
import type { Game, Lexicon, Refusal, Rules } from "../game.ts";
import type { Refused } from "../games/kind.ts";
import { attempt } from "../play.ts";

export type Played<Own extends Rules = Rules> =
  { ok: true; game: Game<Own> } | ({ ok: false } & Refusal);

/** As released, a letter that a hint ruled out is said to have been guessed. */
export function refusalOf({ reason, why }: Refused): Refusal {
  return { reason, message: worded(why.code === "ruledOut" ? coded("alreadyGuessed") : why) };
}

/** Plays a word, or a letter in Hangman. Case and surrounding spaces don't matter. */
export function play<Own extends Rules>(
  game: Game<Own>,
  input: string,
  lexicon: Lexicon,
  now: Date,
): Played<Own> {
  const played = attempt(game, input, lexicon, now);
  return played.ok ? (played as Played<Own>) : { ok: false, ...refusalOf(played) };
}
