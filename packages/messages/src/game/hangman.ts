import type { HangmanView } from "@wordie/core";
import { alphabetOf, lettersBut } from "@wordie/core/rules";
import { spelt } from "../formats.ts";
import type { Translator } from "../translator.ts";
import type { Wording } from "./game.ts";
import { listing, speakShown } from "./marks.ts";

export const hangman = (t: Translator): Wording<HangmanView> => ({
  size: ({ guesses }) => [t.games.hangman.guesses({ count: guesses })],
  goal: ({ guesses }) => t.games.hangman.goal({ count: guesses, spelt: spelt(t, guesses) }),
  instructions: ({ hints }) => [
    t.games.hangman.basics(),
    ...(hints ? [t.games.hangman.freeHints()] : []),
  ],
  turns: ({ turnsLeft }) => t.games.hangman.turnsLeft({ count: turnsLeft }),
  reply({ turns }) {
    const turn = turns.at(-1);
    if (!turn) return [];
    if (turn.hit) return [t.games.hangman.hit()];
    return [
      turn.guess.length > 1 ? t.games.hangman.wrongWord() : t.games.hangman.miss(),
      ...(turn.hint ? [t.games.hangman.freeHint({ letter: turn.hint.toUpperCase() })] : []),
    ];
  },
  spokenReply: (view) => [...hangman(t).reply(view), speakShown(t, view.shown)],
  knowledge(view) {
    const found = view.letters ?? view.shown;
    const absent = lettersBut(view.available + found, alphabetOf(view.rules)).toUpperCase();
    return [
      speakShown(t, view.shown),
      ...listing(t, t.games.absent, [...absent]),
      hangman(t).turns(view),
    ];
  },
  end: ({ status, gaveUp, secrets, written }) =>
    status === "won"
      ? t.games.hangman.won()
      : t.games.hangman.lost({ gaveUp, word: (written ?? secrets)?.[0] ?? "" }),
  share({ status, rules, turns, turnsLeft }, squares) {
    const [won, used] = [status === "won", rules.guesses - turnsLeft];
    return {
      score: t.games.hangman.score({ used: won ? used : "X", limit: rules.guesses }),
      grid: [turns.map(({ hit }) => squares[hit ? "G" : "B"]).join("")],
      result: t.games.hangman.sharedResult({ won, used }),
      words: [turns.map(({ hit }) => t.games.hangman.sharedTurn({ hit })).join(", ")],
    };
  },
});
