import type { HangmanView } from "@wordie/core";
import { alphabetOf, isPhrase, lettersOf } from "@wordie/core/rules";

/** One place in Hangman's word. A space, hyphen or apostrophe is `given`; an `open` one is empty. */
export interface Place {
  character: string;
  state: "given" | "open" | "found" | "missed";
  /** Whether the last guess found it. */
  latest: boolean;
}

/** The word as it is drawn. Once the game is lost, it has the letters that were missed. */
export function placesOf({ shown, secrets, written, turns, rules }: HangmanView): Place[] {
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
