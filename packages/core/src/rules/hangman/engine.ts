import { coded } from "../../coded.ts";
import { fixedRandom } from "../../hash.ts";
import { alphabetOf, endsOf, lettersBut, spell } from "../alphabet.ts";
import { largestGroup, nextStandIn, stillPossible } from "../evil.ts";
import { type Game, guessesOf, type Lexicon } from "../game.ts";
import type { Attempt } from "../kind.ts";
import { countOf } from "../score.ts";
import { lettersOf } from "../written.ts";
import { absentLetter, getGuessedWord } from "./letters.ts";
import type { HangmanRules } from "./schema.ts";

/** The letters guessed or hinted, in order. */
export function usedLetters(game: Game): string {
  return guessesOf(game)
    .map(({ guess, hint = "" }) => (guess.length === 1 ? guess : "") + hint)
    .join("");
}

/** A guess is a letter, or the whole word. */
export function isHit(guess: string, secret: string): boolean {
  return guess.length === 1 ? secret.includes(guess) : guess === secret;
}

export function missesOf(game: Game): string[] {
  const secret = game.secrets[0] as string;
  return guessesOf(game)
    .map(({ guess }) => guess)
    .filter((guess) => !isHit(guess, secret));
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

function evilReply(game: Game, guess: string, pool: readonly string[]): string[] {
  const [secret, used] = [game.secrets[0] as string, usedLetters(game)];
  const [shown, missed] = [getGuessedWord(secret, used), missesOf(game)];
  const fits = (word: string) => fitsShown(word, shown, used) && !missed.includes(word);
  return largestGroup(
    stillPossible(secret, pool, fits),
    (word) => (word === guess ? word : getGuessedWord(word, [guess])),
    (reply) => reply.length - countOf(reply, "_"),
  );
}

/** The game after a guess that was not refused. */
function withGuess(game: Game, rules: HangmanRules, guess: string, lexicon: Lexicon): Game {
  const secret = game.secrets[0] as string;
  const used = usedLetters({ ...game, moves: [...game.moves, { guess }] });
  const group = rules.evil ? evilReply(game, guess, lexicon.pool) : [secret];
  const missed = !group.some((word) => isHit(guess, word));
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

function playWhole(game: Game, rules: HangmanRules, guess: string, lexicon: Lexicon): Attempt {
  const { length } = game.secrets[0] as string;
  if (guess.length !== length) {
    return { ok: false, reason: "wrong-length", why: coded("letterOrWhole", { length }) };
  }
  if (missesOf(game).includes(guess)) {
    const why = coded("alreadyPlayed", { word: guess.toUpperCase() });
    return { ok: false, reason: "repeated", why };
  }
  return { ok: true, game: withGuess(game, rules, guess, lexicon) };
}

export function playLetter(
  game: Game,
  rules: HangmanRules,
  input: string,
  lexicon: Lexicon,
): Attempt {
  const alphabet = alphabetOf(rules);
  // A secret's ß is played as SS, so that key asks for the S.
  const typed = (rules.language || game.written) && input.toLowerCase() === "ß" ? "s" : input;
  const whole = (rules.whole && lettersOf(typed, alphabet)) || "";
  if (whole.length > 1) return playWhole(game, rules, whole, lexicon);
  // A secret that shows its accents invites them as guesses.
  const guess = game.written ? lettersOf(typed, alphabet) || undefined : spell(typed, rules);
  if (guess === undefined) {
    return { ok: false, reason: "not-letters", why: coded("notALetter", endsOf(alphabet)) };
  }
  if (guess.length !== 1) return { ok: false, reason: "wrong-length", why: coded("oneLetter") };
  if (usedLetters(game).includes(guess)) {
    const hinted = guessesOf(game).some(({ hint }) => hint === guess);
    return { ok: false, reason: "repeated", why: coded(hinted ? "ruledOut" : "alreadyGuessed") };
  }
  return { ok: true, game: withGuess(game, rules, guess, lexicon) };
}
