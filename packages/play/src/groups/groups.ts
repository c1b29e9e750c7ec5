/** A player's groups: making, joining and leaving them, and keeping each in step with its mailbox. */
import { quoted } from "@wordie/core";
import type { LeagueResult } from "@wordie/core/league";
import { LONGEST_NAME } from "@wordie/core/rules";
import { groupsText, inputError } from "@wordie/messages";
import type { GradingProgress } from "../insights/grades.ts";
import type { InsightsPlatform } from "../insights/platform.ts";
import {
  endMembership,
  exchangeInGroup,
  FROM_START,
  failureOf,
  groupIdOf,
  invitedMembership,
  isMaker,
  type MailboxFailure,
  type Membership,
  type Network,
  newMembership,
  OWNER,
  ownIdOf,
  renewed,
  withoutMember,
} from "../mailboxes/index.ts";
import {
  changedPosts,
  entriesToPost,
  gradedPosts,
  gradesFor,
  type OwnGrades,
  ownPostsIn,
  toldAfter,
} from "./changes.ts";
import {
  type Contents,
  type GroupEntry,
  isChatResult,
  isTooLong,
  readContents,
  takeEntry,
  takePage,
  takeUpLater,
  tidied,
  writeContents,
} from "./contents.ts";
import { GroupError, type GroupFailure } from "./errors.ts";
import { type Group, groupOf, withDistinctNames } from "./group.ts";
import type { Invitation } from "./invitation.ts";
import {
  changeJoined,
  type GroupStore,
  isActive,
  isJoined,
  isShown,
  type Joined,
  keyOf,
  mergeJoined,
  readJoined,
} from "./joined.ts";
import { ownGamesIn } from "./posts.ts";

export interface GroupsPlatform extends InsightsPlatform {
  groupStore: GroupStore;
  network?: Network;
  /** Hears whether any group is to be refreshed, so that an app can know without loading this. */
  onMemberships?(isActive: boolean): void;
}

/** What an exchange sends besides the player's games. */
interface Extras {
  grades?: OwnGrades;
  /** The maker's change, made from the contents once they are up to date. */
  entry?: (contents: Contents) => GroupEntry;
}

/** The failures that may pass, so that what was asked is worth asking again. */
const PASSING: readonly GroupFailure[] = ["unreachable", "busy", "not-a-server"];
/** A device posts only when it has read everything, and others may keep getting in first. */
const MOST_ROUNDS = 200;

function checkedName(typed: string): string {
  const name = tidied(typed);
  if (name && !isTooLong(name)) return name;
  const values = { name: quoted(typed), most: LONGEST_NAME };
  throw inputError("bad-option", groupsText.coded("badName", values));
}

function mailboxFailure(error: unknown): MailboxFailure {
  const failure = failureOf(error);
  if (!failure) throw error;
  return failure;
}

/**
 * Any number of windows and processes may use one store at once. A call that changes a group throws
 * a `GroupError` if it could not; `refresh` only notes the failure, which `list` then gives.
 */
export class Groups {
  readonly #platform: GroupsPlatform;
  readonly #store: GroupStore;
  /** Of each membership's last exchange, by `keyOf`. */
  readonly #failures = new Map<string, GroupFailure | undefined>();

  constructor(platform: GroupsPlatform) {
    this.#platform = platform;
    this.#store = platform.groupStore;
  }

  /** As last seen, with the player's own games as they are now. It asks no server. */
  async list(): Promise<Group[]> {
    const { archive } = this.#platform;
    const all = await readJoined(this.#store);
    const shown = all.filter(isShown);
    this.#platform.onMemberships?.(all.some(isActive));
    if (shown.length === 0) return [];
    const own = await ownGamesIn(archive);
    const groups = shown.map(async (joined) => {
      const contents = await this.#contentsOf(joined);
      const held = ownPostsIn(contents, joined);
      const posts = { ...held, ...(await changedPosts(archive, own, held, contents.told)) };
      return groupOf(joined, contents, posts, this.#platform, this.#failures.get(keyOf(joined)));
    });
    return withDistinctNames(await Promise.all(groups));
  }

  /** Posts what is new and reads what others have, in one group or in all. */
  async refresh(id?: string): Promise<void> {
    const all = await this.#joinedTo(id);
    const exchanges = all.map((joined) => {
      if (joined.stage === "leaving") return this.#end(joined);
      return joined.stage === "in" ? this.#exchange(joined) : undefined;
    });
    await Promise.all(exchanges);
  }

  /** Has the coach grade what `refresh` has posted, and posts the grades. It may take seconds. */
  async postGrades(id?: string, progress?: GradingProgress): Promise<void> {
    for (const joined of await this.#joinedTo(id)) {
      if (joined.stage !== "in" || this.#failures.get(keyOf(joined))) continue;
      const held = ownPostsIn(await this.#contentsOf(joined), joined);
      const own = await ownGamesIn(this.#platform.archive);
      const grades = await gradesFor(this.#platform, own, held, progress);
      const now = (await this.#joinedTo(id)).find((one) => keyOf(one) === keyOf(joined));
      if (now?.stage !== "in" || Object.keys(gradedPosts(held, grades)).length === 0) continue;
      await this.#exchange(now, { grades });
    }
  }

  /** Gives the new group's id. */
  async make(server: string, name: string, as: string): Promise<string> {
    const me = { name: checkedName(as), revision: 0 };
    const membership = newMembership(server);
    return this.#enter({ membership, stage: "joining", name: checkedName(name), me });
  }

  /** Gives the group's id. One who is in it already stays one member, and takes the name given. */
  async join({ code, groupId, names }: Invitation, server: string, as: string): Promise<string> {
    const name = checkedName(as);
    const current = (await this.#joinedTo(groupId)).find(({ stage }) => stage === "in");
    if (current) {
      const revision = current.me.revision + Number(name !== current.me.name);
      const failure = await this.#exchange(
        await this.#save({ ...current, me: { name, revision } }),
      );
      if (!failure) return groupId;
      if (failure !== "removed") throw new GroupError(failure);
    }
    const invited = invitedMembership(server, code) as Membership;
    // An earlier try may have reached the server, and this must be the same member.
    const tried = (await this.#joinedTo(groupId)).find(({ stage }) => stage === "joining");
    const membership = { ...invited, tokens: tried?.membership.tokens ?? invited.tokens };
    const me = { name, revision: tried ? tried.me.revision + 1 : 0 };
    return this.#enter({ membership, stage: "joining", name: names?.[0], me });
  }

  /**
   * The player's games leave with them; and when its maker leaves, the group is erased. Says
   * whether the server knows. If not, a later `refresh` tells it.
   */
  async leave(id: string): Promise<boolean> {
    const joined = await this.#save({ ...(await this.#shown(id)), stage: "leaving" });
    const failure = await this.#end(joined);
    if (failure === "replaced") throw new GroupError(failure);
    return !failure;
  }

  /** It also changes the invitation. If the server cannot be told now, a later `refresh` tells it. */
  async remove(id: string, member: string): Promise<void> {
    const joined = await this.#asMaker(id);
    if (member === OWNER) throw inputError("bad-option", groupsText.coded("removeSelf"));
    const membership = withoutMember(joined.membership, member);
    const failure = await this.#exchange(await this.#save({ ...joined, membership }));
    if (failure) throw new GroupError(failure);
  }

  /** A chat's results, in place of any that were given before. */
  setHistory(id: string, chat: readonly LeagueResult[]): Promise<void> {
    const results = chat.filter(isChatResult);
    return this.#post(id, ({ history }) => {
      return { type: "history", revision: (history?.revision ?? 0) + 1, results };
    });
  }

  /** Makes a name in the history one row with a member; or, for null, a row of its own. */
  link(id: string, chatName: string, member: string | null): Promise<void> {
    return this.#post(id, ({ links: earlier }) => {
      const links = [...new Map(earlier?.links).set(chatName, member)];
      return { type: "links", revision: (earlier?.revision ?? 0) + 1, links };
    });
  }

  /** The `SyncedData` by which a person's paired devices are one member. */
  readonly synced = {
    name: "groups",
    read: async () => {
      // A damaged list must not stop the player's games from syncing.
      const all = await readJoined(this.#store).catch(() => []);
      return all.filter(({ stage }) => stage !== "joining");
    },
    merge: (values: readonly unknown[]) =>
      this.#change((all) => mergeJoined([...all, ...values.filter(isJoined)])),
    renew: async () => {
      await this.#change((all) =>
        all.map((one) =>
          one.stage === "in" ? { ...one, membership: renewed(one.membership) } : one,
        ),
      );
      await this.refresh();
    },
  };

  async #change(change: (all: Joined[]) => Joined[]): Promise<void> {
    let [before, after]: [Joined[], Joined[]] = [[], []];
    await changeJoined(this.#store, (stored) => {
      [before, after] = [stored, change(stored)];
      return after;
    });
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    this.#platform.onMemberships?.(after.some(isActive));
  }

  async #joinedTo(id: string | undefined): Promise<Joined[]> {
    const all = await readJoined(this.#store);
    return all.filter(({ membership }) => id === undefined || groupIdOf(membership) === id);
  }

  async #shown(id: string): Promise<Joined> {
    const joined = (await this.#joinedTo(id)).find(isShown);
    if (!joined) throw new GroupError("removed");
    return joined;
  }

  async #asMaker(id: string): Promise<Joined> {
    const joined = await this.#shown(id);
    if (!isMaker(joined.membership)) throw new GroupError("not-maker");
    return joined;
  }

  async #post(id: string, entry: NonNullable<Extras["entry"]>): Promise<void> {
    const failure = await this.#exchange(await this.#asMaker(id), { entry });
    if (failure) throw new GroupError(failure);
  }

  async #contentsOf(joined: Joined): Promise<Contents> {
    return readContents(await this.#store.read(keyOf(joined)));
  }

  /** Merges it with the stored copy, which another window may have changed, and gives the result. */
  async #save(joined: Joined): Promise<Joined> {
    let saved = joined;
    await this.#change((stored) => {
      const all = mergeJoined([...stored, joined]);
      saved = all.find((one) => keyOf(one) === keyOf(joined)) as Joined;
      return all;
    });
    return saved;
  }

  async #enter(joining: Joined): Promise<string> {
    const others = (all: Joined[]) => all.filter((one) => keyOf(one) !== keyOf(joining));
    await this.#change((all) => [...others(all), joining]);
    const failure = await this.#exchange(joining);
    const id = groupIdOf(joining.membership);
    const now = (await this.#joinedTo(id)).find((one) => keyOf(one) === keyOf(joining));
    if (!failure || now?.stage === "in") return id;
    if (isMaker(joining.membership) || !PASSING.includes(failure)) {
      await this.#change(others);
      await this.#store.update(keyOf(joining), () => undefined);
    }
    throw new GroupError(failure === "replaced" ? "old-invitation" : failure);
  }

  /** Tells the server of a leaving. Gives the reason if it could not. */
  async #end(joined: Joined): Promise<GroupFailure | undefined> {
    const [{ network }, { membership }] = [this.#platform, joined];
    await this.#store.update(keyOf(joined), () => undefined);
    const failure = await endMembership(membership, network)
      .catch(async (error) => {
        if (failureOf(error) !== "replaced") throw error;
        // Another of the maker's devices may have moved the group.
        const page = await exchangeInGroup(membership, FROM_START, [], network);
        await endMembership(page.membership, network);
      })
      .then(() => undefined, mailboxFailure);
    // A server that has lost the group is given its members again by the maker.
    if (failure && [...PASSING, "missing"].includes(failure)) return failure;
    if (failure !== "replaced") return void (await this.#save({ ...joined, stage: "left" }));
    // A device that is shut out no longer speaks for its person, even once it is paired again.
    await this.#change((all) => all.filter((one) => keyOf(one) !== keyOf(joined)));
    return failure;
  }

  /** Reads all that is new, then posts all that the mailbox lacks. Gives the reason if it could not. */
  async #exchange(given: Joined, { grades = new Map(), entry }: Extras = {}) {
    const { archive, clock, network } = this.#platform;
    const before = await this.#store.read(keyOf(given));
    const [contents, ownId] = [readContents(before), ownIdOf(given.membership)];
    let joined = given;
    let failure: GroupFailure | undefined = "busy";
    let entries: GroupEntry[] = [];
    let told = contents.told;
    takeUpLater(contents, ownId);
    try {
      for (let round = 0; round < MOST_ROUNDS; round++) {
        const page = await exchangeInGroup(joined.membership, contents.cursor, entries, network);
        const next: Joined = { ...joined, membership: page.membership, stage: "in" };
        if (JSON.stringify(next) !== JSON.stringify(joined)) joined = await this.#save(next);
        takePage(contents, page, ownId);
        contents.seenAt = clock().toISOString();
        const sent = page.appended ? entries : [];
        for (const value of sent) takeEntry(contents, { member: ownId, value });
        entries = [];
        if (page.more) continue;
        if (!page.appended && joined.stage === "in") {
          const own = await ownGamesIn(archive);
          told = toldAfter(own, contents.told);
          entries = await entriesToPost(archive, own, grades, contents, joined);
          if (entry) entries.push(entry(contents));
          if (entries.length > 0) continue;
        }
        [contents.told, failure] = [told, undefined];
        break;
      }
    } catch (error) {
      failure = mailboxFailure(error);
      if (joined.stage === "in" && (failure === "removed" || failure === "erased")) {
        await this.#save({ ...joined, stage: failure });
      }
    }
    this.#failures.set(keyOf(joined), failure);
    const stored = await this.#joinedTo(groupIdOf(joined.membership));
    if (stored.some((one) => keyOf(one) === keyOf(joined) && isShown(one))) {
      // An exchange that began later may have ended sooner, and read further.
      await this.#store.update(keyOf(joined), (now) =>
        now !== before && readContents(now).cursor.number > contents.cursor.number
          ? now
          : writeContents(contents),
      );
    }
    return failure;
  }
}
