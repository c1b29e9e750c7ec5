/** Hangman: its rules, how a guess is played, and its view. */
import * as v from "valibot";
import { coded } from "../error.ts";
import { chooseWord, fixedRandom } from "../hash.ts";
import { isWithin, LIMITS } from "../limits.ts";
import { largestGroup, nextStandIn, stillPossible } from "./evil.ts";
import { language, within } from "./fields.ts";
import {
  type Attempt,
  type CommonView,
  type Game,
  guessesOf,
  type Kind,
  type Lexicon,
} from "./game.ts";
import {
  alphabetOf,
  ENGLISH,
  endsOf,
  isPhrase,
  lettersBut,
  lettersOf,
  shownAs,
  spell,
} from "./languages.ts";
import { gamesOfKind } from "./options.ts";
import { countOf } from "./score.ts";

export const hangmanRules = v.strictObject({
  game: v.picklist(gamesOfKind("hangman")),
  /** How many wrong guesses lose the game. */
  guesses: within(LIMITS.guesses),
  /** Whether a miss rules out another letter for free. */
  hints: v.boolean(),
  evil: v.boolean(),
  language: v.optional(language),
  /** Whether the whole word may be guessed at once. */
  whole: v.optional(v.literal(true)),
});

export interface HangmanRules extends v.InferOutput<typeof hangmanRules> {}

function lowered(letters: Iterable<string>): Set<string> {
  return new Set(Array.from(letters, (letter) => letter.toLowerCase()));
}

/** The secret with `_` for each letter not yet guessed, such as `h_pp_`. */
export function getGuessedWord(secret: string, lettersGuessed: Iterable<string>): string {
  const guessed = lowered(lettersGuessed);
  return Array.from(secret.toLowerCase(), (l) => (guessed.has(l) ? l : "_")).join("");
}

export function isWordGuessed(secret: string, lettersGuessed: Iterable<string>): boolean {
  return !getGuessedWord(secret, lettersGuessed).includes("_");
}

/** One of the available letters that the secret lacks, if there is one. */
function absentLetter(secret: string, available: string, random: () => number) {
  const absent = [...lettersBut(secret, available)];
  return absent.length > 0 ? chooseWord(absent, random) : undefined;
}

/** The letters from a to z not yet guessed, in alphabetical order. */
export function getAvailableLetters(lettersGuessed: Iterable<string>): string {
  return lettersBut(lowered(lettersGuessed), ENGLISH);
}

/** A letter from a to z that is not in the secret and not yet guessed, if there is one. */
export function giveHint(
  secret: string,
  lettersGuessed: Iterable<string>,
  random: () => number = Math.random,
): string | undefined {
  return absentLetter(secret.toLowerCase(), getAvailableLetters(lettersGuessed), random);
}

/** The letters guessed or hinted, in order. */
function usedLetters(game: Game): string {
  return guessesOf(game)
    .map(({ guess, hint = "" }) => (guess.length === 1 ? guess : "") + hint)
    .join("");
}

/** A guess is a letter, or the whole word. */
export function isHit(guess: string, secret: string): boolean {
  return guess.length === 1 ? secret.includes(guess) : guess === secret;
}

function missesOf(game: Game): string[] {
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
      : absentLetter(secret, available, fixedRandom(`${lexicon.salt ?? ""}${secret}\n${used}`));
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

function playLetter(game: Game, rules: HangmanRules, input: string, lexicon: Lexicon): Attempt {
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

export interface HangmanTurn {
  guess: string;
  hit: boolean;
  /** The word as it stood after this guess. */
  shown: string;
  hint: string | null;
}

export interface HangmanView extends CommonView {
  kind: "hangman";
  rules: HangmanRules;
  /** Wrong guesses left. */
  turnsLeft: number;
  /** The word so far, such as `h_pp_`; or the phrase as it is written, such as `_afé a_ _a__`. */
  shown: string;
  /** The letters of `shown` alone and without accents, where it is written with more. */
  letters?: string;
  turns: HangmanTurn[];
  /** The letters neither guessed nor hinted. */
  available: string;
}

function hangmanView(game: Game, rules: HangmanRules, common: CommonView): HangmanView {
  const [secret, written, alphabet] = [
    game.secrets[0] as string,
    game.written?.[0],
    alphabetOf(rules),
  ];
  const { guesses } = common;
  const lettersAfter = (made: string[]) =>
    made.includes(secret) ? secret : getGuessedWord(secret, made);
  const shownAfter = (made: string[]) =>
    written ? shownAs(written, lettersAfter(made), alphabet) : lettersAfter(made);
  return {
    ...common,
    kind: "hangman",
    rules,
    turnsLeft: rules.guesses - missesOf(game).length,
    shown: shownAfter(guesses),
    ...(written && { letters: lettersAfter(guesses) }),
    turns: guessesOf(game).map(({ guess, hint = null }, turn) => ({
      guess,
      hit: isHit(guess, secret),
      shown: shownAfter(guesses.slice(0, turn + 1)),
      hint,
    })),
    available: lettersBut(usedLetters(game), alphabet),
  };
}

export const hangman: Kind<HangmanRules> = {
  fields: hangmanRules.entries,
  secretLength: LIMITS.hangmanLength,
  secretCounts: [1],
  hintSteps: 2,
  guessesWords: false,
  usual: () => ({}),
  shape: () => ({ boards: 1 }),
  limit: ({ guesses }) => guesses,
  turnsUsed: (game) => missesOf(game).length,
  isFound: (secret, guesses) => guesses.includes(secret) || isWordGuessed(secret, guesses),
  play: playLetter,
  view: hangmanView,
  isSound(game, rules) {
    const [secret = ""] = game.secrets;
    const lengths = rules.whole ? [1, secret.length] : [1];
    return (
      isWithin(secret.length, LIMITS.hangmanLength) &&
      guessesOf(game).every(
        ({ guess, hint }) => lengths.includes(guess.length) && !(hint && secret.includes(hint)),
      )
    );
  },
};

/** One place in Hangman's word. A space, hyphen or apostrophe is `given`; an `open` one is empty. */
export interface HangmanSlot {
  character: string;
  state: "given" | "open" | "found" | "missed";
  /** Whether the last guess found it. */
  latest: boolean;
}

/** The word as it is drawn. Once the game is lost, it has the letters that were missed. */
export function hangmanSlotsOf({
  shown,
  secrets,
  written,
  turns,
  rules,
}: HangmanView): HangmanSlot[] {
  const lettersIn = (character: string) => lettersOf(character, alphabetOf(rules)) ?? character;
  const whole = (written ?? secrets)?.[0] ?? "";
  // A letter such as œ takes two places until both are found.
  const answer = whole.length === shown.length ? whole : undefined;
  let at = 0;
  return Array.from(shown, (character, i) => {
    const letter = secrets?.[0]?.charAt(at);
    at += lettersIn(character).length;
    const latest = lettersIn(character) === turns.at(-1)?.guess;
    if (character !== "_")
      return { character, state: isPhrase(character) ? "given" : "found", latest };
    const missed = answer?.charAt(i) || letter;
    return { character: missed ?? "", state: missed ? "missed" : "open", latest };
  });
}
