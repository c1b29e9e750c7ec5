import { alphabetOf, endsOf, lettersBut, spell } from "../../alphabet.ts";
import { coded } from "../../coded.ts";
import { type Game, guessesOf, type Lexicon } from "../../game.ts";
import { fixedRandom } from "../../hash.ts";
import { countOf } from "../../score.ts";
import { largestGroup, nextStandIn, stillPossible } from "../evil.ts";
import type { Attempt } from "../kind.ts";
import { absentLetter, getGuessedWord } from "./letters.ts";
import type { HangmanRules } from "./schema.ts";

/** The letters guessed or hinted, in order. */
export function usedLetters(game: Game): string {
  return guessesOf(game)
    .map(({ guess, hint = "" }) => guess + hint)
    .join("");
}

export function missesOf(game: Game): string[] {
  const secret = game.secrets[0] as string;
  return guessesOf(game)
    .map(({ guess }) => guess)
    .filter((letter) => !secret.includes(letter));
}

/** Whether a word of the right length, were it the secret, would show as `shown`. */
export function fitsShown(word: string, shown: string, used: string): boolean {
  for (let i = 0; i < word.length; i++) {
    const letter = word.charAt(i);
    if (shown[i] !== (used.includes(letter) ? letter : "_")) return false;
  }
  return true;
}

/** The unguessed letter that the most words lack, if any word lacks one. */
function rarestLetter(words: readonly string[], available: string): string | undefined {
  let rarest: string | undefined;
  let most = 0;
  for (const letter of available) {
    const lacking = words.filter((word) => !word.includes(letter)).length;
    if (lacking > most) [rarest, most] = [letter, lacking];
  }
  return rarest;
}

function evilReply(secret: string, used: string, guess: string, pool: readonly string[]): string[] {
  const shown = getGuessedWord(secret, used);
  return largestGroup(
    stillPossible(secret, pool, (word) => fitsShown(word, shown, used)),
    (word) => getGuessedWord(word, guess),
    (reply) => countOf(reply, guess),
  );
}

/** The game after a letter that was not refused. */
function withLetter(game: Game, rules: HangmanRules, guess: string, lexicon: Lexicon): Game {
  const secret = game.secrets[0] as string;
  const before = usedLetters(game);
  const used = before + guess;
  const group = rules.evil ? evilReply(secret, before, guess, lexicon.pool) : [secret];
  const missed = !group.some((word) => word.includes(guess));
  let hint: string | undefined;
  if (rules.hints && missed && missesOf(game).length + 1 < rules.guesses) {
    const available = lettersBut(used, alphabetOf(rules));
    hint = rules.evil
      ? rarestLetter(group, available)
      : absentLetter(secret, available, fixedRandom(`${secret}\n${used}`));
  }
  const kept = group.filter((word) => !hint || !word.includes(hint));
  const move = hint ? { guess, hint } : { guess };
  return { ...game, secrets: nextStandIn(secret, kept), moves: [...game.moves, move] };
}

export function playLetter(
  game: Game,
  rules: HangmanRules,
  typed: string,
  lexicon: Lexicon,
): Attempt {
  const alphabet = alphabetOf(rules);
  const guess = spell(typed, alphabet);
  if (guess === undefined) {
    return { ok: false, reason: "not-letters", why: coded("notALetter", endsOf(alphabet)) };
  }
  if (guess.length !== 1) return { ok: false, reason: "wrong-length", why: coded("oneLetter") };
  if (usedLetters(game).includes(guess)) {
    const hinted = guessesOf(game).some(({ hint }) => hint === guess);
    return { ok: false, reason: "repeated", why: coded(hinted ? "ruledOut" : "alreadyGuessed") };
  }
  return { ok: true, game: withLetter(game, rules, guess, lexicon) };
}
