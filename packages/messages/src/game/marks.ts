import type { Mark, Row } from "@wordie/core";
import { listed, type Translator } from "../translator.ts";

export function markName(t: Translator, mark: Mark): string {
  return t.games.markName({ mark });
}

/** What a mark means, for instructions. */
export function markMeaning(t: Translator, mark: Mark): string {
  return t.games.markMeaning({ mark });
}

/** "C absent, R elsewhere, A absent, N absent, E right place". */
export function speakRow(t: Translator, { guess, marks }: Row): string {
  return Array.from(guess.toUpperCase(), (letter, i) =>
    t.games.markedLetter({ letter, mark: markName(t, marks[i] as Mark) }),
  ).join(", ");
}

const JOINERS: Record<string, string> = { " ": "space", "-": "hyphen", "'": "apostrophe" };

/** A word so far: "H, blank, P, P, blank". */
export function speakShown(t: Translator, shown: string): string {
  return Array.from(shown.toUpperCase(), (letter) => {
    const kind = JOINERS[letter];
    return kind ? t.games.joiner({ kind }) : letter === "_" ? t.games.blank() : letter;
  }).join(", ");
}

/** A sentence that lists letters, unless there are none. */
export function listing(
  t: Translator,
  say: (values: { letters: string }) => string,
  letters: readonly string[],
) {
  return letters.length > 0 ? [say({ letters: listed(t, letters) })] : [];
}
