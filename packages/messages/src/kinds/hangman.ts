import type { HangmanView } from "@wordie/core";
import { alphabetOf, lettersBut } from "@wordie/core/internal";
import { gamesText } from "../../generated/index.js";
import { listing, speakShown } from "../marks.ts";
import { spelt } from "../numbers.ts";
import type { Wording } from "./wording.ts";

const text = gamesText.hangman;

export const hangman: Wording<HangmanView> = {
  size: ({ guesses }) => [text.guesses({ count: guesses })],
  goal: ({ guesses }) => text.goal({ count: guesses, spelt: spelt(guesses) }),
  instructions: ({ hints }) => [text.basics(), ...(hints ? [text.freeHints()] : [])],
  turns: ({ turnsLeft }) => text.turnsLeft({ count: turnsLeft }),
  reply({ turns }) {
    const turn = turns.at(-1);
    if (!turn) return [];
    if (turn.hit) return [text.hit()];
    return [
      turn.guess.length > 1 ? text.wrongWord() : text.miss(),
      ...(turn.hint ? [text.freeHint({ letter: turn.hint.toUpperCase() })] : []),
    ];
  },
  spokenReply: (view) => [...hangman.reply(view), speakShown(view.shown)],
  knowledge(view) {
    const found = view.letters ?? view.shown;
    const absent = lettersBut(view.available + found, alphabetOf(view.rules)).toUpperCase();
    return [speakShown(view.shown), ...listing(gamesText.absent, [...absent]), hangman.turns(view)];
  },
  end: ({ status, gaveUp, secrets, written }) =>
    status === "won" ? text.won() : text.lost({ gaveUp, word: (written ?? secrets)?.[0] ?? "" }),
  share({ status, rules, turns, turnsLeft }, squares) {
    const [won, used] = [status === "won", rules.guesses - turnsLeft];
    return {
      score: text.score({ used: won ? used : "X", limit: rules.guesses }),
      grid: [turns.map(({ hit }) => squares[hit ? "G" : "B"]).join("")],
      result: text.sharedResult({ won, used }),
      words: [turns.map(({ hit }) => text.sharedTurn({ hit })).join(", ")],
    };
  },
};
