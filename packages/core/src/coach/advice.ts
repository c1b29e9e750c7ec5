import type { View } from "../games/kind.ts";
import type { Budget, Effort } from "./budget.ts";
import type { Counsel } from "./counsel.ts";

/** Every step of a hint. The app shows as many as were asked for. */
export interface Advice {
  kind: View["kind"];
  /** How many words fit each board; null for a solved one. */
  fits: (number | null)[];
  /** Whether the words come from the whole dictionary, as no likely answer fits. */
  widened: boolean;
  /** A letter worth trying. Null, like `guess`, when no word that the coach knows fits. */
  letter: string | null;
  /** Where to try it, from 0, if it has been played before. */
  place: number | null;
  /** The best familiar guess; in Hangman, the likeliest letter. */
  guess: string | null;
  /** The guesses it should take, this one included, where that is known. */
  expected: number | null;
  /** The chance of winning by following the coach; in Hangman, that the letter is a hit. */
  chance: number | null;
  /** Whether no familiar word is better. */
  proven: boolean;
}

export interface AdviseOptions extends Budget {
  /** Called with each better answer while the search goes on. */
  onProgress?: (advice: Advice) => void;
}

/** Advice with its grounds, which word games have. */
export interface Guidance extends Advice {
  counsel?: Counsel;
}

export interface Guiding {
  effort: Effort;
  onProgress?: ((guidance: Guidance) => void) | undefined;
}

export const NO_ADVICE = { letter: null, place: null, guess: null, expected: null, chance: null };
