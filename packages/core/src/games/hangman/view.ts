import { alphabetOf, lettersBut } from "../../alphabet.ts";
import { type Game, guessesOf } from "../../game.ts";
import type { CommonView } from "../kind.ts";
import { missesOf, usedLetters } from "./engine.ts";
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
  /** The word so far, such as `h_pp_`. */
  shown: string;
  turns: HangmanTurn[];
  /** The letters neither guessed nor hinted. */
  available: string;
}

function hangmanTurns(game: Game, secret: string): HangmanTurn[] {
  let guessed = "";
  return guessesOf(game).map(({ guess, hint = null }) => {
    guessed += guess;
    return { guess, hit: secret.includes(guess), shown: getGuessedWord(secret, guessed), hint };
  });
}

export function hangmanView(game: Game, rules: HangmanRules, common: CommonView): HangmanView {
  const secret = game.secrets[0] as string;
  return {
    ...common,
    kind: "hangman",
    rules,
    turnsLeft: rules.guesses - missesOf(game).length,
    shown: getGuessedWord(secret, common.guesses),
    turns: hangmanTurns(game, secret),
    available: lettersBut(usedLetters(game), alphabetOf(rules)),
  };
}
