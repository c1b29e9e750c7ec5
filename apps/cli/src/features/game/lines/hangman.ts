import type { HangmanView } from "@wordie/core";
import { t } from "../../../platform/translator.ts";
import type { Transcript } from "./transcript.ts";

const RULE = "-------------";

export const hangman: Transcript<HangmanView> = {
  isScripted: true,
  introduction: ({ shown, letters, guesses }) => [
    t.terminal.lines.hangmanWelcome(),
    t.terminal.lines.hangmanLength({ length: (letters ?? shown).length }),
    ...(guesses.length > 0 || letters ? [t.terminal.lines.hangmanSoFar({ shown })] : []),
  ],
  rows: () => [],
  reply({ turns, shown }) {
    const { guess = "", hit = false, hint } = turns.at(-1) ?? {};
    const free = hint ? [t.games.hangman.freeHint({ letter: hint })] : [];
    const isWrongWord = !hit && guess.length > 1;
    return [
      (isWrongWord ? t.terminal.lines.hangmanWrongWord : t.terminal.lines.hangmanReply)({
        hit,
        shown,
      }),
      ...free,
    ];
  },
  refusal: ({ shown }, message) => `${message}: ${shown}`,
  prompt: ({ turnsLeft, available }) => [
    RULE,
    t.terminal.lines.hangmanLeft({ count: turnsLeft }),
    t.terminal.lines.hangmanAvailable({ letters: available }),
    t.terminal.lines.hangmanPrompt(),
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
