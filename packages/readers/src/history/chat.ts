import { readSharedResults, type SharedResult } from "../paste/shared-result.ts";
import { checkLimit, MEGABYTE } from "./limits.ts";
import { messagesIn } from "./messages.ts";

export interface Post extends SharedResult {
  name?: string;
}

export interface Chat {
  posts: Post[];
  /** Whether it is of several people, and not one player's results with remarks between them. */
  isGroup: boolean;
}

/** Stops at the limit, so that a text made of nothing else is refused before any work is done. */
function countUpTo(limit: "lines" | "results", pattern: RegExp, text: string): number {
  let count = 0;
  for (const _ of text.matchAll(pattern)) checkLimit(limit, ++count);
  return count;
}

/** The start of any game's headline. */
const HEADLINES = /(?:dle|wordie)[^\p{L}\p{N}\n]{0,10}[\dx]/giu;

function sharesAPuzzle(posts: readonly Post[]): boolean {
  const first = new Map<number, string | undefined>();
  return posts.some(({ number, name }) => {
    if (!first.has(number)) first.set(number, name);
    return first.get(number) !== name;
  });
}

/** Every Wordle result in a chat or in pasted text, with who posted it. Nothing else is taken. */
export function readChat(text: string): Chat {
  checkLimit("chatMegabytes", text.length / MEGABYTE);
  if (countUpTo("results", HEADLINES, text) === 0) return { posts: [], isGroup: false };
  countUpTo("lines", /\S.*/g, text);
  const { form, messages } = messagesIn(text);
  const posts = messages.flatMap(({ name, text }): Post[] =>
    text.includes("/6")
      ? readSharedResults(text).map((one) => ({ ...one, ...(name && { name }) }))
      : [],
  );
  const namesOf = (senders: readonly { name?: string }[]) =>
    new Set(senders.flatMap(({ name }) => name ?? [])).size;
  checkLimit("players", namesOf(posts));
  const isGroup =
    form === "captioned"
      ? namesOf(posts) > 1 && sharesAPuzzle(posts)
      : namesOf(form === "stamped" ? messages : posts) > 1;
  return { posts, isGroup };
}
