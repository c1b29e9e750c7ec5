import chunks from "../../generated/definitions.js";
import { clueFor } from "../clue.ts";
import { definitionChunk } from "./packing.ts";

/** One short definition, for a word in any letter case. Every secret has one; not every guess. */
export async function define(word: string): Promise<string | undefined> {
  if (!/^[a-z]+$/i.test(word)) return undefined;
  const headword = word.toLowerCase();
  const chunk = await chunks[definitionChunk(headword)]?.();
  return chunk?.default.match(new RegExp(`^${headword} (.+)$`, "m"))?.[1];
}

/** A built-in word's definition, with the word blanked out of it. */
export async function definitionAsClue(word: string): Promise<string | undefined> {
  return clueFor(word, (await define(word)) ?? "");
}
