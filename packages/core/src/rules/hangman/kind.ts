import { isWithin, LIMITS } from "../../limits.ts";
import { guessesOf } from "../game.ts";
import type { Kind } from "../kind.ts";
import { missesOf, playLetter } from "./engine.ts";
import { isWordGuessed } from "./letters.ts";
import { type HangmanRules, hangmanRules } from "./schema.ts";
import { hangmanView } from "./view.ts";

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
