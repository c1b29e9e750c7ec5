import type { HangmanView } from "@wordie/core";
import { gamesText, terminalText } from "@wordie/messages";
import type { Transcript } from "./transcript.ts";

const text = terminalText.lines;
const RULE = "-------------";

export const hangman: Transcript<HangmanView> = {
  isScripted: true,
  introduction: ({ shown, letters, guesses }) => [
    text.hangmanWelcome(),
    text.hangmanLength({ length: (letters ?? shown).length }),
    ...(guesses.length > 0 || letters ? [text.hangmanSoFar({ shown })] : []),
  ],
  rows: () => [],
  reply({ turns, shown }) {
    const { guess = "", hit = false, hint } = turns.at(-1) ?? {};
    const free = hint ? [gamesText.hangman.freeHint({ letter: hint })] : [];
    const isWrongWord = !hit && guess.length > 1;
    return [(isWrongWord ? text.hangmanWrongWord : text.hangmanReply)({ hit, shown }), ...free];
  },
  refusal: ({ shown }, message) => `${message}: ${shown}`,
  prompt: ({ turnsLeft, available }) => [
    RULE,
    text.hangmanLeft({ count: turnsLeft }),
    text.hangmanAvailable({ letters: available }),
    text.hangmanPrompt(),
  ],
  beforeEnd: [RULE],
  startFields: ({ shown, letters, rules }) => ({
    length: (letters ?? shown).length,
    ...(letters && { shown }),
    turns: rules.guesses,
    hints: rules.hints,
  }),
  guessFields({ turns, rules }, turn) {
    const misses = turns.slice(0, turn + 1).filter(({ hit }) => !hit).length;
    return { ...turns[turn], turnsLeft: rules.guesses - misses };
  },
  letterFields: ({ letter, chance }) => ({ letter, chance }),
};
