/** A group as one member may see it. Nothing here has the letters of a puzzle that they have not finished. */
import { type Day, groupsOf, localDay, quoted, WordieError } from "@wordie/core";
import { folded, gamesIn, type LeagueGame, type LeagueResult } from "@wordie/core/league";
import { groupsText, inputError, listed, type Translator } from "@wordie/messages";
import { groupIdOf, invitationCode, isMaker, OWNER, ownIdOf } from "../mailboxes/index.ts";
import type { Platform } from "../platform.ts";
import { hasCome } from "../results/keep-game.ts";
import { reviewInputOfKept } from "../results/stored.ts";
import { type ReviewInput, reviewInputOfGame } from "../review/input.ts";
import type { Contents } from "./contents.ts";
import { codedGroupFailure, type GroupFailure } from "./errors.ts";
import { writeInvitation } from "./invitation.ts";
import type { Joined } from "./joined.ts";
import { isSamePuzzle, lettersOf, type Post, puzzleKey, squaresOf } from "./posts.ts";

export interface GroupMember {
  id: string;
  /** No two rows have the same: a second Ann is "Ann (2)". */
  name: string;
  isYou: boolean;
  isMaker: boolean;
}

export interface MemberGame {
  name: string;
  won: boolean;
  turns: number;
  hints: number;
  /** Empty where only the score is known. */
  marks: readonly string[];
  /** These three are given only once the viewer has finished the puzzle. */
  guesses?: readonly string[] | undefined;
  secret?: string | undefined;
  review?: ReviewInput | undefined;
}

/** One game's puzzle of one day. */
export interface GroupPuzzle {
  game: LeagueGame;
  day: Day;
  /** The best first. */
  played: MemberGame[];
  /** The members who have no result. */
  waiting: string[];
  /** Whether someone's letters are held back. */
  withholds: boolean;
}

export interface Group {
  id: string;
  name: string;
  server: string;
  you: GroupMember;
  /** Whether `you` has a number, since another member had the name first. */
  isNameTaken: boolean;
  members: GroupMember[];
  /** The names in the chat's history, each with the member whose row it joins. */
  chatNames: { name: string; member: GroupMember | undefined }[];
  /** For `leagueTable`. */
  results: LeagueResult[];
  today: Day;
  /** Each game that anyone played on that day. */
  puzzlesOn(day: Day): GroupPuzzle[];
  /** For `invitationLink`. Only its maker has one. */
  invitation: string | undefined;
  /** When the server last answered. */
  seenAt: string | undefined;
  /** Why this is as it was then. */
  failure: GroupFailure | undefined;
  /** Whether that is for good: the group was erased, or this member or device is shut out of it. */
  isOut: boolean;
  /** How many entries were altered or unreadable, and how many are of a newer release. */
  skipped: number;
  newer: number;
}

/** A name that is all emoji has nothing to fold. */
const likeness = (name: string) => folded(name) || name;

/** Gives each name that it is given a form that looks like no earlier one. */
function numbering() {
  const taken = new Set<string>();
  return (name: string) => {
    let label = name;
    for (let count = 2; taken.has(likeness(label)); count++) label = `${name} (${count})`;
    taken.add(likeness(label));
    return label;
  };
}

function rowsOf({ membership, me }: Joined, { people, history, links }: Contents) {
  const [label, ownId] = [numbering(), ownIdOf(membership)];
  const present = membership.members.filter(({ verifier }) => verifier !== null);
  const order = (id: string) => (id === OWNER ? 0 : people[id]?.namedAs || Number.MAX_VALUE);
  const members = [...new Set([OWNER, ...present.map(({ id }) => id), ownId])]
    .sort((a, b) => order(a) - order(b))
    .map((id): GroupMember => {
      // Whoever can read the group is listed, even if they have given no name.
      const name = id === ownId ? me.name : (people[id]?.name ?? `#${id.slice(0, 5)}`);
      return { id, name: label(name), isYou: id === ownId, isMaker: id === OWNER };
    });
  const linked = new Map(links?.links);
  const names = [...new Set(history?.results.map(({ name }) => name))];
  const alike = groupsOf(names, likeness);
  const chat = names.map((name) => {
    const isAlone = alike.get(likeness(name))?.length === 1;
    const isTheirs = (member: GroupMember) =>
      linked.has(name)
        ? linked.get(name) === member.id
        : member.name === name || (isAlone && likeness(member.name) === likeness(name));
    const member = members.find(isTheirs);
    const clashes = members.some((other) => likeness(other.name) === likeness(name));
    return { name, member, row: member?.name ?? (clashes ? label(name) : name) };
  });
  return { members, chat };
}

function reviewOf({ record }: Post, from: Pick<Platform, "shelf" | "clock">) {
  try {
    if ("kind" in record) return reviewInputOfKept(record, from);
    return record.moves.some((move) => "guess" in move)
      ? reviewInputOfGame(record, from)
      : undefined;
  } catch (error) {
    // It has no letters, or such as could not have been played.
    if (error instanceof WordieError) return undefined;
    throw error;
  }
}

/** `own` are the viewer's games, with any that are yet to be posted. */
export function groupOf(
  joined: Joined,
  contents: Contents,
  own: Record<string, Post | null>,
  platform: Pick<Platform, "shelf" | "clock">,
  failure?: GroupFailure,
): Group {
  const { membership, stage, me } = joined;
  const { members, chat } = rowsOf(joined, contents);
  const today = localDay(platform.clock());
  const you = members.find(({ isYou }) => isYou) as GroupMember;
  const name = contents.name ?? joined.name ?? `#${groupIdOf(membership).slice(0, 5)}`;
  const postsBy = new Map(
    members.map((one) => [one.name, one.isYou ? own : (contents.people[one.id]?.posts ?? {})]),
  );
  const rowOf = new Map(chat.map(({ name, row }) => [name, row]));
  // A member's own game comes first, so it counts before what the chat has for that day.
  const results = [
    ...[...postsBy].flatMap(([name, posts]) =>
      Object.values(posts).flatMap((post): LeagueResult | [] => {
        if (!post) return [];
        const { game, day, won, turns, archive, grade } = post;
        return { name, game, day, won, turns, archive, ...grade };
      }),
    ),
    ...(contents.history?.results ?? []).map((one) => ({
      ...one,
      name: rowOf.get(one.name) ?? "",
    })),
  ].filter(({ day }) => hasCome(day, today));

  function puzzleOf(game: LeagueGame, day: Day, all: readonly LeagueResult[]): GroupPuzzle {
    const key = puzzleKey({ game, day });
    const byName = groupsOf(
      all.filter((result) => result.game === game),
      (result) => result.name,
    );
    let withholds = false;
    const played = Array.from(byName.values(), ([{ name, won, turns }]): MemberGame => {
      const post = postsBy.get(name)?.[key];
      if (!post) return { name, won, turns, hints: 0, marks: [] };
      const squares = { name, won, turns, ...squaresOf(post) };
      const { guesses, secret } = lettersOf(post);
      const finished = own[key];
      if (finished && (finished === post || isSamePuzzle(finished, post))) {
        return { ...squares, guesses, secret, review: reviewOf(post, platform) };
      }
      withholds ||= guesses !== undefined;
      return squares;
    }).sort((a, b) => Number(b.won) - Number(a.won) || (a.won ? a.turns - b.turns : 0));
    const waiting = members.map((member) => member.name).filter((one) => !byName.has(one));
    return { game, day, played, waiting, withholds };
  }

  return {
    ...{ id: groupIdOf(membership), name, server: membership.server, you, members, results, today },
    isNameTaken: you.name !== me.name,
    chatNames: chat.map(({ name, member }) => ({ name, member })),
    puzzlesOn(day) {
      const all = results.filter((result) => result.day === day);
      return gamesIn(all).map((game) => puzzleOf(game, day, all));
    },
    invitation:
      isMaker(membership) && stage === "in"
        ? writeInvitation(invitationCode(membership), name, you.name)
        : undefined,
    seenAt: contents.seenAt,
    failure: stage === "removed" || stage === "erased" ? stage : failure,
    isOut: stage !== "in" || failure === "replaced",
    skipped: contents.skipped,
    newer: contents.later.length,
  };
}

/** "3 guesses", "lost, 2 hints". */
export function describeOutcome(t: Translator, game: LeagueGame, played: MemberGame): string {
  const { won, turns, hints } = played;
  return groupsText(t).outcome({ won, turns, hints, isHangman: game.startsWith("hangman") });
}

/** A sentence for each reason why the table may not be the whole truth. */
export function problemsOf(t: Translator, { failure, seenAt, skipped, newer }: Group): string[] {
  const text = groupsText(t);
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const when = failure && seenAt && new Date(seenAt).toLocaleString(t.locale, style);
  const stale = failure && [t.say(codedGroupFailure(failure)), when && text.lastSeen({ when })];
  return [
    stale?.filter(Boolean).join(" "),
    skipped > 0 && text.skipped({ count: skipped }),
    newer > 0 && text.newer({ count: newer }),
  ].filter((line) => typeof line === "string");
}

/** The group, member or chat's name that was typed: exactly, or else in any case. Throws if none is. */
export function oneNamed<One extends { name: string }>(
  t: Translator,
  among: readonly One[],
  typed: string,
): One {
  const exact = among.find(({ name }) => name === typed.normalize());
  const [like, another] = among.filter(({ name }) => likeness(name) === likeness(typed));
  const found = exact ?? (another ? undefined : like);
  if (found) return found;
  const choices = among.map(({ name }) => quoted(name));
  const values = { name: quoted(typed), names: listed(t, choices, "or") };
  throw inputError("bad-option", groupsText.coded("noSuchName", values));
}

/** Two of a player's groups may have one name. */
export function withDistinctNames(groups: readonly Group[]): Group[] {
  const label = numbering();
  return groups.map((group) => ({ ...group, name: label(group.name) }));
}
