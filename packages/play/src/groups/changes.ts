/**
 * What a device has to tell its group. It speaks of a puzzle only if its own game has changed since
 * it last did, or the mailbox has never heard of it. So a paired device that is behind takes back
 * nothing that another has posted.
 */
import { isGraded, luckOf } from "@wordie/core/coach";
import { Grades } from "../insights/grades.ts";
import type { InsightsPlatform } from "../insights/platform.ts";
import { isMaker, ownIdOf } from "../mailboxes/index.ts";
import type { Archive } from "../storage/archive.ts";
import type { Contents, GroupEntry } from "./contents.ts";
import type { Joined } from "./joined.ts";
import { lettersOf, type OwnGames, type Post, postsOf, type Sent } from "./posts.ts";

/** An altered entry costs at most this many games. */
const GAMES_IN_AN_ENTRY = 100;
/** Earlier games have a grade only if insights have given them one. */
const LATEST_GRADED = 30;

type Posts = Record<string, Post | null>;
/** By the `id` of an `OwnGame`. */
export type OwnGrades = ReadonlyMap<string, Sent["grade"]>;

export const ownPostsIn = ({ people }: Contents, { membership }: Joined): Posts =>
  people[ownIdOf(membership)]?.posts ?? {};

/** This player's games that differ from the mailbox's, by `puzzleKey`. Null for one that is gone. */
export async function changedPosts(
  archive: Archive,
  { games, replaced, isWhole }: OwnGames,
  held: Posts,
  told: Contents["told"],
): Promise<Posts> {
  const fresh = [...games].filter(
    ([key, { id }]) => held[key] === undefined || (held[key]?.record.id !== id && told[key] !== id),
  );
  const posts = await postsOf(
    archive,
    fresh.map(([, game]) => game),
  );
  const changed: Posts = {};
  for (const [key, { id }] of fresh) if (posts.has(id)) changed[key] = posts.get(id) as Post;
  for (const [key, post] of Object.entries(held)) {
    if (!post || games.has(key)) continue;
    const wasDeleted = post.sources.length > 0 && post.sources.every((id) => replaced.has(id));
    if (wasDeleted || (isWhole && typeof told[key] === "string")) changed[key] = null;
  }
  return changed;
}

export function toldAfter({ games, isWhole }: OwnGames, told: Contents["told"]) {
  const now = Object.fromEntries(
    Object.entries(told).map(([key, id]) => [key, isWhole ? null : id]),
  );
  for (const [key, { id }] of games) now[key] = id;
  return now;
}

export function gradedPosts(held: Posts, grades: OwnGrades): Posts {
  const graded: Posts = {};
  for (const [key, post] of Object.entries(held)) {
    const grade = post && !post.grade && grades.get(post.record.id);
    if (grade) graded[key] = { ...post, grade };
  }
  return graded;
}

function entriesOfGames(changed: Posts): GroupEntry[] {
  const posts = Object.values(changed).filter((post) => post !== null);
  const deleted = Object.keys(changed).filter((key) => !changed[key]);
  const count = Math.max(Math.ceil(posts.length / GAMES_IN_AN_ENTRY), Math.sign(deleted.length));
  return Array.from({ length: count }, (_, i) => ({
    type: "games",
    games: posts
      .slice(i * GAMES_IN_AN_ENTRY, (i + 1) * GAMES_IN_AN_ENTRY)
      .map(({ record, sources, grade }) => ({ record: { ...record }, sources, grade })),
    deleted: i === 0 ? deleted : [],
  }));
}

/** The names and the history that the mailbox lacks. */
function missingEntries(contents: Contents, joined: Joined): GroupEntry[] {
  const { membership, me, name } = joined;
  const { people, held, history, links } = contents;
  const person = people[ownIdOf(membership)];
  const lead = me.revision - (person?.revision ?? -1);
  const isNewName = lead > 0 || (lead === 0 && me.name > (person?.name ?? ""));
  const entries: GroupEntry[] = isNewName ? [{ type: "member", ...me }] : [];
  if (!isMaker(membership)) return entries;
  if (!held.group && name) entries.push({ type: "group", name });
  for (const entry of [history, links]) {
    if (entry && entry.revision > (held[entry.type] ?? 0)) entries.push(entry);
  }
  return entries;
}

export async function entriesToPost(
  archive: Archive,
  own: OwnGames,
  grades: OwnGrades,
  contents: Contents,
  joined: Joined,
): Promise<GroupEntry[]> {
  const held = ownPostsIn(contents, joined);
  const changed = await changedPosts(archive, own, held, contents.told);
  const games = entriesOfGames({ ...gradedPosts(held, grades), ...changed });
  return [...missingEntries(contents, joined), ...games];
}

/** Grades the player's latest games that are posted without a grade. Only then is the coach asked. */
export async function gradesFor(
  platform: InsightsPlatform,
  { games }: OwnGames,
  held: Posts,
  progress: Parameters<Grades["grade"]>[1],
): Promise<OwnGrades> {
  const gradable = [...games].flatMap(([key, { id, storedId }]) => {
    const post = held[key];
    if (post?.record.id !== id || post.record.rules.game === "hangman") return [];
    const { guesses, secret } = lettersOf(post);
    return secret && guesses?.length ? { id, storedId, post } : [];
  });
  const latest = gradable
    .sort((a, b) => a.post.day.localeCompare(b.post.day))
    .slice(-LATEST_GRADED);
  const wanted = new Set(latest.flatMap(({ post, storedId }) => (post.grade ? [] : storedId)));
  if (wanted.size === 0) return new Map();
  const book = await Grades.open(platform);
  await book.grade(
    book.games.filter(({ id }) => wanted.has(id)),
    progress,
  );
  const graded = new Map(book.games.filter(isGraded).map((game) => [game.id, game]));
  return new Map(
    gradable.map(({ id, storedId }) => {
      const game = graded.get(storedId);
      return [id, game && { skill: game.card.grade ?? undefined, luck: luckOf(game) }];
    }),
  );
}
