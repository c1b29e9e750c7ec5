/** The words of every language but English. A game in English never loads this. */
import languages from "../generated/languages.js";
import { coded } from "./coded.ts";
import { WordsError } from "./error.ts";
import { LENGTHS } from "./packing.ts";

export async function loadPart<Data>(language: string, name: string): Promise<Data> {
  const index = Object.hasOwn(languages, language) ? await languages[language]?.() : undefined;
  const part = await index?.default.data[name]?.();
  if (part) return part.default.data as Data;
  throw new WordsError("bad-language", coded("bad-language", { language }));
}

/** A secret is stored as `arbol:árbol` where it is written with more than its letters. */
export async function loadSecrets(language: string, length: number | undefined, written = false) {
  const lengths = length === undefined ? LENGTHS : [length];
  const parts = await Promise.all(lengths.map((n) => loadPart<string>(language, `common-${n}`)));
  const entries = parts.join(" ").split(" ");
  if (length === undefined) entries.sort();
  return entries.map((entry) => entry.split(":").at(written ? -1 : 0) as string);
}
