import { define } from "../define.ts";
import { clueFor } from "./clue.ts";

/** A built-in word's definition, with the word blanked out of it. */
export async function definitionAsClue(word: string): Promise<string | undefined> {
  return clueFor(word, (await define(word)) ?? "");
}
