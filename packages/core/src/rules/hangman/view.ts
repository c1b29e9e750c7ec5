import { alphabetOf, lettersBut } from "../alphabet.ts";
import { type Game, guessesOf } from "../game.ts";
import type { CommonView } from "../kind.ts";
import { shownAs } from "../written.ts";
import { isHit, missesOf, usedLetters } from "./engine.ts";
import { getGuessedWord } from "./letters.ts";
import type { HangmanRules } from "./schema.ts";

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

export function hangmanView(game: Game, rules: HangmanRules, common: CommonView): HangmanView {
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
