import { listed, ordinal, plural } from "../english.ts";
import { getAvailableLetters } from "../games/hangman/letters.ts";
import { demandsOf } from "../games/words/hard-mode.ts";
import type { Board } from "../games/words/view.ts";
import type { View } from "../index.ts";
import type { Mark, Row, Rule } from "../score.ts";

export const MARK_NAMES: Record<Mark, string> = {
  G: "right place",
  Y: "elsewhere",
  B: "absent",
};

/** What each mark means, for instructions. */
export const MARK_MEANINGS: Record<Mark, string> = {
  G: "in the word, in this place",
  Y: "in the word, in another place",
  B: "not in the word",
};

/** "C absent, R elsewhere, A absent, N absent, E right place". */
export function speakRow({ guess, marks }: Row): string {
  return Array.from(guess, (l, i) => `${l.toUpperCase()} ${MARK_NAMES[marks[i] as Mark]}`).join(
    ", ",
  );
}

/** Hangman's word so far: "H, blank, P, P, blank". */
export function speakShown(shown: string): string {
  return Array.from(shown, (letter) => (letter === "_" ? "blank" : letter.toUpperCase())).join(
    ", ",
  );
}

function sentence(label: string, letters: readonly string[]): string[] {
  return letters.length > 0 ? [`${label}: ${listed(letters)}.`] : [];
}

const upper = (letter: string) => letter.toUpperCase();

function speakBoard({ rows, keys, solved }: Board, rule: Rule): string {
  if (solved) return `Solved: ${rows.at(-1)?.guess.toUpperCase()}.`;
  if (rows.length === 0) return "Nothing is known yet.";
  const { greens, copies } = demandsOf(rows, rule);
  const placed = [...greens].sort(([a], [b]) => a - b);
  const loose = [...copies].filter(([l, n]) => n > placed.filter(([, g]) => g === l).length);
  const notAt = (letter: string) => {
    const places = rows.flatMap(({ guess, marks }) =>
      [...guess].flatMap((l, i) => (l === letter && marks[i] !== "G" ? i + 1 : [])),
    );
    const sorted = [...new Set(places)].sort((a, b) => a - b);
    return sorted.length > 0 ? ` (not ${listed(sorted.map(ordinal), "or")})` : "";
  };
  return [
    ...sentence(
      "In place",
      placed.map(([i, letter]) => `${upper(letter)} ${ordinal(i + 1)}`),
    ),
    ...sentence(
      "Elsewhere",
      loose.map(([letter]) => upper(letter) + notAt(letter)),
    ),
    ...sentence(
      "Absent",
      Object.keys(keys)
        .filter((l) => keys[l] === "B")
        .sort()
        .map(upper),
    ),
  ].join(" ");
}

/** All that is known, for a player who cannot glance back at the board. */
export function speakKnowledge(view: View): string {
  if (view.kind === "hangman") {
    const absent = [...getAvailableLetters(view.available + view.shown)].map(upper);
    const left = `${plural(view.turnsLeft, "guess", "guesses")} left.`;
    return [`${speakShown(view.shown)}.`, ...sentence("Absent", absent), left].join(" ");
  }
  const boards = view.boards.map((board, i) => {
    const name = view.boards.length > 1 ? `Board ${i + 1}. ` : "";
    return name + speakBoard(board, view.rules.rule);
  });
  const left = view.turnsLeft === null ? [] : [`${plural(view.turnsLeft, "turn")} left.`];
  return [...boards, ...left].join(" ");
}
