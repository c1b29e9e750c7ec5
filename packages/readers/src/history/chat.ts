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

/** Each word has a capital, or is in a script without them. A remark seldom is so. */
const NAME = /^(?:[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*(?: |$)){1,3}[\p{So}\p{M}]*$/u;

/** Copies of the game share as "Bible Wordle 77 3/6". */
const NAMESAKE = /\p{Lu}\p{L}{1,20} Wordle\W{1,2}\d/u;
const NEAR_DAYS = 7;

/** A word before "Wordle" is only a remark if the number is near that of the results round it. */
function withoutNamesakes(posts: Post[], named: ReadonlySet<Post>): Post[] {
  const sure = posts.filter((post) => !named.has(post));
  let passed = 0;
  return posts.filter((post) => {
    if (!named.has(post)) return ++passed;
    const round = sure.slice(Math.max(passed - 2, 0), passed + 2);
    return (
      round.length === 0 || round.some(({ number }) => Math.abs(number - post.number) <= NEAR_DAYS)
    );
  });
}

/** Every Wordle result in a chat or in pasted text, with who posted it. Nothing else is taken. */
export function readChat(text: string): Chat {
  checkLimit("chatMegabytes", text.length / MEGABYTE);
  if (countUpTo("results", HEADLINES, text) === 0) return { posts: [], isGroup: false };
  countUpTo("lines", /\S.*/g, text);
  const { form, messages } = messagesIn(text);
  const named = new Set<Post>();
  const found = messages.flatMap(({ name, text }): Post[] => {
    if (!text.includes("/6")) return [];
    const own = readSharedResults(text).map((one) => ({ ...one, ...(name && { name }) }));
    if (own.length === 1 && NAMESAKE.test(text)) named.add(own[0] as Post);
    return own;
  });
  const posts = withoutNamesakes(found, named);
  const namesOf = (senders: readonly { name?: string }[]) =>
    new Set(senders.flatMap(({ name }) => name ?? [])).size;
  checkLimit("players", namesOf(posts));
  const isGroup =
    form === "captioned"
      ? namesOf(posts.filter(({ name = "" }) => NAME.test(name))) > 1 ||
        (namesOf(posts) > 1 && sharesAPuzzle(posts))
      : namesOf(form === "stamped" ? messages : posts) > 1;
  return { posts, isGroup };
}
