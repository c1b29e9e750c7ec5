import { LIMITS } from "../../limits.ts";
import { guessesOf } from "../game.ts";
import type { Kind } from "../kind.ts";
import { playWord } from "./engine.ts";
import { type WordRules, wordRules } from "./schema.ts";
import { wordView } from "./view.ts";

export const words: Kind<WordRules> = {
  fields: wordRules.entries,
  secretLength: LIMITS.length,
  secretCounts: LIMITS.boards,
  hintSteps: 3,
  guessesWords: true,
  usual({ turns = 0 }, { boards = 1, evil }) {
    if (turns === 0 || evil) return { turns: 0 };
    return { turns: boards > 1 ? Math.min(boards + turns, LIMITS.turns.max) : turns };
  },
  shape: ({ boards, length }) => ({ boards, length }),
  limit: ({ turns }) => turns,
  turnsUsed: (game) => guessesOf(game).length,
  isFound: (secret, guesses) => guesses.includes(secret),
  play: playWord,
  view: wordView,
  isSound: (game, { length }) =>
    game.secrets.every((secret) => secret.length === length) &&
    guessesOf(game).every(({ guess, hint }) => guess.length === length && !hint),
};
