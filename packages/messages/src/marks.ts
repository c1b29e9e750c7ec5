import type { Mark, Row } from "@wordie/core";
import { gamesText } from "../generated/index.js";
import { listed } from "./coded.ts";

export function markName(mark: Mark): string {
  return gamesText.markName({ mark });
}

/** What a mark means, for instructions. */
export function markMeaning(mark: Mark): string {
  return gamesText.markMeaning({ mark });
}

/** "C absent, R elsewhere, A absent, N absent, E right place". */
export function speakRow({ guess, marks }: Row): string {
  return Array.from(guess.toUpperCase(), (letter, i) =>
    gamesText.markedLetter({ letter, mark: markName(marks[i] as Mark) }),
  ).join(", ");
}

const JOINERS: Record<string, string> = { " ": "space", "-": "hyphen", "'": "apostrophe" };

/** A word so far: "H, blank, P, P, blank". */
export function speakShown(shown: string): string {
  return Array.from(shown.toUpperCase(), (letter) => {
    const kind = JOINERS[letter];
    return kind ? gamesText.joiner({ kind }) : letter === "_" ? gamesText.blank() : letter;
  }).join(", ");
}

/** A sentence that lists letters, unless there are none. */
export function listing(say: (values: { letters: string }) => string, letters: readonly string[]) {
  return letters.length > 0 ? [say({ letters: listed(letters) })] : [];
}
