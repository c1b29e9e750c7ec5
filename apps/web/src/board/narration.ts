import type { HangmanView, View, WordView } from "@wordie/core";
import { describeEnd, describeFreeHint, plural, speakRow, speakShown } from "@wordie/core/wording";

/** "3 turns left", or which guess comes next where there is no limit. */
export function describeTurns(view: View): string {
  if (view.kind === "hangman") return `${plural(view.turnsLeft, "guess", "guesses")} left`;
  if (view.turnsLeft === null) return `Guess ${view.guesses.length + 1}`;
  return `${plural(view.turnsLeft, "turn")} left`;
}

/** Hangman's reply to the last letter. */
export function describeLetter({ turns }: HangmanView): string[] {
  const turn = turns.at(-1);
  if (!turn) return [];
  if (turn.hit) return ["Good guess!"];
  const hint = turn.hint ? [describeFreeHint(turn.hint.toUpperCase())] : [];
  return ["Oops! That letter is not in my word.", ...hint];
}

function speakRows({ boards, guesses }: WordView): string[] {
  return boards.flatMap(({ rows, solved }, i) => {
    const row = rows[guesses.length - 1];
    if (!row) return [];
    if (boards.length === 1) return speakRow(row);
    return `Board ${i + 1}${solved ? " solved" : ""}: ${speakRow(row)}`;
  });
}

/** What a screen reader says after a guess. */
export function speakGuess(view: View): string {
  const reply =
    view.kind === "words" ? speakRows(view) : [...describeLetter(view), speakShown(view.shown)];
  const next = view.status === "playing" ? describeTurns(view) : describeEnd(view);
  return [...reply, next].map((line) => (/[.!]$/.test(line) ? line : `${line}.`)).join(" ");
}
