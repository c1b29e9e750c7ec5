import type { HangmanView } from "@wordie/core";
import { gamesText, terminalText } from "@wordie/messages";
import type { Transcript } from "./transcript.ts";

const text = terminalText.lines;
const RULE = "-------------";

export const hangman: Transcript<HangmanView> = {
  isScripted: true,
  introduction: ({ shown, guesses }) => [
    text.hangmanWelcome(),
    text.hangmanLength({ length: shown.length }),
    ...(guesses.length > 0 ? [text.hangmanSoFar({ shown })] : []),
  ],
  rows: () => [],
  reply({ turns, shown }) {
    const { hit = false, hint } = turns.at(-1) ?? {};
    const free = hint ? [gamesText.hangman.freeHint({ letter: hint })] : [];
    return [text.hangmanReply({ hit, shown }), ...free];
  },
  refusal: ({ shown }, message) => `${message}: ${shown}`,
  prompt: ({ turnsLeft, available }) => [
    RULE,
    text.hangmanLeft({ count: turnsLeft }),
    text.hangmanAvailable({ letters: available }),
    text.hangmanPrompt(),
  ],
  beforeEnd: [RULE],
  startFields: ({ shown, rules }) => ({
    length: shown.length,
    turns: rules.guesses,
    hints: rules.hints,
  }),
  guessFields({ turns, rules }, turn) {
    const misses = turns.slice(0, turn + 1).filter(({ hit }) => !hit).length;
    return { ...turns[turn], turnsLeft: rules.guesses - misses };
  },
  letterFields: ({ letter, chance }) => ({ letter, chance }),
};
