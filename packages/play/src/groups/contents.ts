/**
 * What a group's mailbox holds: its kinds of entry, and all that a device has read of them. The
 * server stamps each entry with its member, who can change nothing but their own name and games.
 */
import { countCharacters, hash, isDay, printable } from "@wordie/core";
import { isLeagueGame, type LeagueResult } from "@wordie/core/league";
import { LONGEST_NAME } from "@wordie/core/rules";
import * as v from "valibot";
import { type Cursor, type Entry, FROM_START, type GroupPage, OWNER } from "../mailboxes/index.ts";
import { MOST_TURNS, type Post, puzzleKey, readPost, sentSchema } from "./posts.ts";

/** A member's or a group's name as it is kept. It is empty if there is nothing in it. */
export const tidied = (name: string) => printable(name).normalize().replace(/\s+/g, " ").trim();
/** One character can be made of any number of marks. */
export const isTooLong = (name: string) =>
  name.length > LONGEST_NAME && (name.length > 640 || countCharacters(name) > LONGEST_NAME);

export const nameSchema = v.pipe(
  v.string(),
  v.check((name) => name !== "" && !isTooLong(name) && name === tidied(name)),
);
export const revision = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const chatName = v.pipe(v.string(), v.minLength(1), v.maxLength(1000), v.transform(printable));

const chatResult = v.object({
  name: chatName,
  game: v.custom<LeagueResult["game"]>((game) => typeof game === "string" && isLeagueGame(game)),
  day: v.pipe(v.string(), v.check(isDay)),
  won: v.boolean(),
  turns: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_TURNS)),
});
export const isChatResult = (result: LeagueResult) => v.is(chatResult, result);

const ENTRIES = {
  member: v.object({ type: v.literal("member"), name: nameSchema, revision }),
  games: v.object({
    type: v.literal("games"),
    games: v.array(sentSchema),
    /** The `puzzleKey` of each game that is taken back. */
    deleted: v.array(v.pipe(v.string(), v.regex(/^[a-z-]+ [\d-]+$/))),
  }),
  // The rest count only from the maker.
  group: v.object({ type: v.literal("group"), name: nameSchema }),
  history: v.object({ type: v.literal("history"), revision, results: v.array(chatResult) }),
  /** Whose each name in the history is: a member's id, or null for nobody's. */
  links: v.object({
    type: v.literal("links"),
    revision,
    links: v.array(v.tuple([chatName, v.nullable(v.string())])),
  }),
};
type EntryOf<Type extends keyof typeof ENTRIES> = v.InferOutput<(typeof ENTRIES)[Type]>;
export type GroupEntry = EntryOf<keyof typeof ENTRIES>;

interface Person {
  name?: string;
  /** Of the name. Below zero until the mailbox has one. */
  revision: number;
  /** Of two members with one name, it is that of the one who took it first. */
  namedAs: number;
  /** By `puzzleKey`. Null for a game that was taken back. */
  posts: Record<string, Post | null>;
  /** The server has lost these. They are shown until their member is heard from. */
  isLost?: true;
}

export interface Contents {
  cursor: Cursor;
  people: Record<string, Person>;
  name?: string;
  /** The latest that were ever read, which the maker sends again to a server that has lost them. */
  history?: EntryOf<"history">;
  links?: EntryOf<"links">;
  /** What the server has of those three. */
  held: { group?: true; history?: number; links?: number };
  /** For each puzzle, the id of this device's game when it last spoke of it; null for none. */
  told: Record<string, string | null>;
  /** How many entries were altered or unreadable. */
  skipped: number;
  /** The entries that only a newer release can read in full. */
  later: unknown[];
  /** When the server last answered. */
  seenAt?: string;
}

const noContents = (): Contents => ({
  ...{ cursor: FROM_START, people: {}, held: {} },
  ...{ told: {}, skipped: 0, later: [] },
});

function readEntry(value: unknown) {
  const { type } = Object(value);
  if (typeof type !== "string") return { isDamaged: true };
  if (!Object.hasOwn(ENTRIES, type)) return { isNewer: true };
  const parsed = v.safeParse(ENTRIES[type as keyof typeof ENTRIES], value, { abortEarly: true });
  if (!parsed.success) return { isDamaged: true };
  const read = parsed.output.type === "games" ? parsed.output.games.map(readPost) : [];
  return {
    entry: parsed.output,
    posts: read.filter((post) => typeof post === "object"),
    isDamaged: read.includes("damaged"),
    isNewer: read.includes("newer"),
  };
}

function personIn({ people }: Contents, member: string): Person {
  const person = people[member] ?? { revision: -1, namedAs: 0, posts: {} };
  people[member] = person;
  if (person.isLost) Object.assign(person, { posts: {}, revision: -1, isLost: undefined });
  return person;
}

export function takeEntry(contents: Contents, { member, value }: Pick<Entry, "member" | "value">) {
  const { entry, posts = [], isDamaged, isNewer } = readEntry(value);
  if (isDamaged) contents.skipped++;
  if (isNewer) contents.later.push(value);
  if (!entry) return;
  const person = personIn(contents, member);
  if (entry.type === "games") {
    for (const key of entry.deleted) person.posts[key] = null;
    for (const post of posts) person.posts[puzzleKey(post)] = post;
  } else if (entry.type === "member") {
    const last = Math.max(...Object.values(contents.people).map(({ namedAs }) => namedAs));
    if (entry.name !== person.name) person.namedAs = last + 1;
    Object.assign(person, { name: entry.name, revision: entry.revision });
  } else if (member !== OWNER) contents.skipped++;
  else if (entry.type === "group") [contents.name, contents.held.group] = [entry.name, true];
  else {
    const { type, revision } = entry;
    contents.held[type] = Math.max(revision, contents.held[type] ?? 0);
    if (revision >= (contents[type]?.revision ?? 0)) Object.assign(contents, { [type]: entry });
  }
}

/** For reading from the start. What this device told the server can no longer be counted on. */
function startAgain(contents: Contents, ownId: string): void {
  for (const person of Object.values(contents.people)) person.isLost = true;
  personIn(contents, ownId);
  for (const key of Object.keys(contents.told)) contents.told[key] = "";
  Object.assign(contents, { cursor: FROM_START, held: {}, skipped: 0, later: [] });
}

/** After an update that can read them, entries that were kept take their place among the rest. */
export function takeUpLater(contents: Contents, ownId: string): void {
  if (contents.later.some((value) => !readEntry(value).isNewer)) startAgain(contents, ownId);
}

export function takePage(contents: Contents, page: GroupPage, ownId: string): void {
  const members = page.membership.members.filter(({ verifier }) => verifier !== null);
  const present = new Set([OWNER, ...members.map(({ id }) => id)]);
  if (page.restarted) startAgain(contents, ownId);
  for (const entry of page.entries) if (present.has(entry.member)) takeEntry(contents, entry);
  for (const id of Object.keys(contents.people)) if (!present.has(id)) delete contents.people[id];
  contents.cursor = page.cursor;
}

const sealed = (body: string) => `${hash(body)}\n${body}`;

export const writeContents = (contents: Contents) => sealed(JSON.stringify(contents));

/** A damaged copy is as good as none, since the server has it all. */
export function readContents(text = ""): Contents {
  const body = text.slice(text.indexOf("\n") + 1);
  return text === sealed(body) ? JSON.parse(body) : noContents();
}
