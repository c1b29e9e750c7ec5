import { type Game, guessesOf, type HangmanRules, type Lexicon, type Refusal } from "../game.ts";
import { fixedRandom } from "../hash.ts";
import { getAvailableLetters, getGuessedWord, giveHint } from "../letters.ts";
import { countOf } from "../score.ts";
import { isLetters } from "../text.ts";
import { largestGroup, nextStandIn, stillPossible } from "./evil.ts";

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

export function refuseLetter(game: Game, typed: string): Refusal | undefined {
  if (typed !== "" && !isLetters(typed)) {
    return { reason: "not-letters", message: "Oops! That is not a letter from a to z" };
  }
  if (typed.length !== 1) {
    return { reason: "wrong-length", message: "Oops! Guess one letter at a time" };
  }
  if (usedLetters(game).includes(typed.toLowerCase())) {
    return { reason: "repeated", message: "Oops! You've already guessed that letter" };
  }
  return undefined;
}

/** The unguessed letter that the most words lack, if any word lacks one. */
function rarestLetter(words: readonly string[], used: string): string | undefined {
  let rarest: string | undefined;
  let most = 0;
  for (const letter of getAvailableLetters(used)) {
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
export function playLetter(game: Game, rules: HangmanRules, guess: string, lexicon: Lexicon): Game {
  const secret = game.secrets[0] as string;
  const before = usedLetters(game);
  const used = before + guess;
  const group = rules.evil ? evilReply(secret, before, guess, lexicon.pool) : [secret];
  const missed = !group.some((word) => word.includes(guess));
  let hint: string | undefined;
  if (rules.hints && missed && missesOf(game).length + 1 < rules.guesses) {
    hint = rules.evil
      ? rarestLetter(group, used)
      : giveHint(secret, used, fixedRandom(`${secret}\n${used}`));
  }
  const kept = group.filter((word) => !hint || !word.includes(hint));
  const move = hint ? { guess, hint } : { guess };
  return { ...game, secrets: nextStandIn(secret, kept), moves: [...game.moves, move] };
}
