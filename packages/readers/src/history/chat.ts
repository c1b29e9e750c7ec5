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

function countScores(text: string): number {
  let count = 0;
  for (const _ of text.matchAll(/[1-6x]\/6(?![\d/])/gi)) checkLimit("results", ++count);
  return count;
}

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
  if (countScores(text) === 0) return { posts: [], isGroup: false };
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
