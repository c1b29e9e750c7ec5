import { clueFor } from "./clue.ts";
import { countLetters, MOST_LETTERS, secretIn } from "./secret.ts";

/** One typed word and its clue, as a file's would be kept. Nothing if it is no word or phrase. */
export function parseEntry(word: string, clue = ""): { secret: string; clue?: string } | undefined {
  const secret = secretIn(word)?.secret;
  if (secret === undefined || countLetters(secret) > MOST_LETTERS) return undefined;
  const shown = clueFor(secret, clue);
  return shown ? { secret, clue: shown } : { secret };
}
