import { listId } from "@wordie/core";
import { briefly, faultOf } from "./database.ts";

const known = new Map<string, readonly string[]>();

/** Keeps the player's own words, and gives the id that the `words` option takes. */
export async function saveWordList(
  words: readonly string[],
): Promise<{ id: string; problem?: string }> {
  const id = listId(words);
  const distinct = [...new Set(words)];
  known.set(id, distinct);
  try {
    await briefly((database) => database.put("lists", distinct.join(" "), id));
    return { id };
  } catch (error) {
    return { id, problem: `These words are kept only until you leave: ${faultOf(error)}.` };
  }
}

export async function loadWordList(id: string): Promise<readonly string[] | undefined> {
  if (!known.has(id)) {
    const text = await briefly((database) => database.get("lists", id)).catch(() => undefined);
    if (typeof text === "string" && !/[^a-z ]/.test(text)) known.set(id, text.split(" "));
  }
  return known.get(id);
}
