import { definitionChunk } from "./packing.ts";

/** One short definition, for a word in any letter case. Every secret has one; not every guess. */
export async function define(word: string): Promise<string | undefined> {
  if (!/^[a-z]+$/i.test(word)) return undefined;
  const headword = word.toLowerCase();
  const { default: chunks } = await import("../generated/definitions.js");
  const chunk = await chunks[definitionChunk(headword)]?.();
  return chunk?.default.match(new RegExp(`^${headword} (.+)$`, "m"))?.[1];
}
