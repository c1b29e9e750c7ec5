/**
 * A person's place in a group's mailbox, as plain data that says how things should be. Each
 * exchange makes the server agree, so a killed device and a wiped or restored server are one case.
 *
 * Every removal moves the group to a new name, which only its maker can open. Members are led there
 * and never go back, so a backup in which the removed one is still a member gets nothing from them.
 */
import { base64urlnopad, hex } from "@scure/base";
import * as v from "valibot";
import { exchange, failureOf, type Network, type Page, requestMailbox } from "./client.ts";
import { randomSecret } from "./encryption.ts";
import {
  type Cursor,
  derive,
  FROM_START,
  hex128,
  mailboxNameOf,
  memberIdOf,
  memberSchema,
  mergeMembers,
  OWNER,
  tokenList,
  verifierOf,
} from "./protocol.ts";

export const membershipSchema = v.object({
  server: v.string(),
  key: hex128,
  /** The mailbox's name when it was last reached, and how many it had before. */
  name: hex128,
  moves: v.number(),
  tokens: tokenList,
  /** How many new phrases it has been through. */
  renewals: v.number(),
  /** What a member joined with. The maker has none, since theirs is derived from their token. */
  invitation: v.optional(hex128),
  /** Besides the maker, and with those who have gone. */
  members: v.array(memberSchema),
});
export type Membership = v.InferOutput<typeof membershipSchema>;

export const isMaker = ({ invitation }: Membership) => invitation === undefined;
/** The same for all members, and for as long as the group lasts. It is no secret. */
export const groupIdOf = ({ key }: Pick<Membership, "key">) => derive(key, "group id");
/** The `member` of this person's entries. */
export const ownIdOf = (membership: Membership) =>
  isMaker(membership) ? OWNER : memberIdOf(membership.tokens[0] as string);

const tokenOf = ({ tokens }: Membership) => tokens.at(-1) as string;
const withToken = (membership: Membership, token: string): Membership => ({
  ...membership,
  tokens: [...membership.tokens, token],
});
/** Derived, so that the maker's paired devices all move to one name. */
const movedOn = (maker: Membership) => withToken(maker, derive(tokenOf(maker), "next token"));
const invitationOf = (maker: Membership) => derive(tokenOf(maker), "invitation");
/** With the key in it, so that a code that was miscopied anywhere is refused. */
const passOf = (invitation: string, key: string) => derive(invitation + key, "pass");

/** A new group's maker. The first exchange makes its mailbox. */
export function newMembership(server: string): Membership {
  const token = randomSecret();
  const name = mailboxNameOf(token);
  return { server, key: randomSecret(), name, moves: 0, tokens: [token], renewals: 0, members: [] };
}

/** What the maker sends, after the `#` of a link. Ask for it after an exchange, which may change it. */
export function invitationCode(maker: Membership): string {
  const parts = mailboxNameOf(tokenOf(maker)) + invitationOf(maker) + maker.key;
  return `g${base64urlnopad.encode(hex.decode(parts))}`;
}

/** One who is yet to join, or nothing if this is no code. The first exchange joins them. */
export function invitedMembership(server: string, code: string): Membership | undefined {
  if (!/^g[\w-]{64}$/.test(code)) return undefined;
  const parts = hex.encode(base64urlnopad.decode(code.slice(1)));
  const [name, invitation, key] = [parts.slice(0, 32), parts.slice(32, 64), parts.slice(64)];
  const tokens = [randomSecret()];
  return { server, key, name, moves: 0, tokens, renewals: 0, invitation, members: [] };
}

/** For the maker. Store it, and the next exchange revokes the member and changes the invitation. */
export function withoutMember(maker: Membership, id: string): Membership {
  const members = mergeMembers(maker.members, [{ id, verifier: null, renewals: 0 }]);
  return { ...movedOn(maker), members };
}

/** For a new phrase. Store it, and the next exchange shuts out every device that lacks it. */
export function renewed(membership: Membership): Membership {
  return { ...withToken(membership, randomSecret()), renewals: membership.renewals + 1 };
}

/** Two devices' copies of one person's membership, in either order. */
export function mergeMemberships(a: Membership, b: Membership): Membership {
  const lead = a.renewals - b.renewals || a.tokens.length - b.tokens.length;
  const later = lead > 0 || (lead === 0 && tokenOf(a) <= tokenOf(b)) ? a : b;
  const further = a.moves === b.moves ? later : a.moves > b.moves ? a : b;
  // A maker can move the group only from a name whose token they have.
  const isKnown = !isMaker(later) || later.tokens.map(mailboxNameOf).includes(further.name);
  const { name, moves } = isKnown ? further : later;
  const members = mergeMembers(later.members, a.members, b.members);
  return { ...later, name, moves, members };
}

export interface GroupPage extends Page {
  /** To be stored in place of the one that was given. */
  membership: Membership;
}

async function open(maker: Membership, network?: Network): Promise<Membership> {
  const { server, tokens, members, key } = maker;
  const name = mailboxNameOf(tokenOf(maker));
  const from = name === maker.name ? undefined : maker.name;
  const group = { invitation: verifierOf(passOf(invitationOf(maker), key)), members, from };
  await requestMailbox(server, "open", { tokens, group }, network);
  return { ...maker, name, moves: tokens.length - 1 };
}

/**
 * Where another of the maker's devices has moved the group, unless a new phrase moved it. The moves
 * that this device has yet to make come after that.
 */
async function followed(maker: Membership, network?: Network): Promise<Membership | undefined> {
  let { tokens } = maker;
  for (let moves = maker.moves + 1; moves <= tokens.length; moves++) {
    const next = movedOn({ ...maker, tokens: tokens.slice(0, moves) });
    const there = { ...next, name: mailboxNameOf(tokenOf(next)), moves };
    const withNext = [...new Set([...next.tokens, ...tokens])];
    try {
      await exchange(there, FROM_START, [], network);
      return { ...there, tokens: withNext };
    } catch (error) {
      if (failureOf(error) === "replaced") tokens = withNext;
      else if (failureOf(error) !== "missing") throw error;
    }
  }
  return undefined;
}

async function exchangeAsMaker(
  given: Membership,
  after: Cursor,
  values: readonly unknown[],
  network?: Network,
): Promise<GroupPage> {
  let maker = given;
  async function moveAndExchange(): Promise<Page> {
    if (maker.name !== mailboxNameOf(tokenOf(maker))) maker = await open(maker, network);
    return exchange(maker, after, values, network);
  }
  const page = await moveAndExchange().catch(async (error) => {
    const failure = failureOf(error);
    const next =
      (failure === "missing" && (await open(maker, network))) ||
      (failure === "replaced" && (await followed(maker, network)));
    if (!next) throw error;
    maker = next;
    return moveAndExchange();
  });
  const { members: served = [], inviting } = page.group ?? {};
  maker = { ...maker, members: mergeMembers(served, maker.members) };
  const isBehind = JSON.stringify(mergeMembers(served)) !== JSON.stringify(maker.members);
  if (!inviting) maker = await open(movedOn(maker), network);
  else if (isBehind) await open(maker, network);
  return { ...page, membership: maker };
}

/**
 * As `exchange`, for a group. It first makes, joins, moves or restores the mailbox as it must. To a
 * member, `missing` means that the server lost the group, and its maker has yet to come back.
 */
export async function exchangeInGroup(
  membership: Membership,
  after: Cursor,
  values: readonly unknown[] = [],
  network?: Network,
): Promise<GroupPage> {
  const { server, name, tokens, invitation, key } = membership;
  if (invitation === undefined) return exchangeAsMaker(membership, after, values, network);
  const page = await exchange(membership, after, values, network).catch(async (error) => {
    if (failureOf(error) !== "denied") throw error;
    const request = { name, tokens, invitation: passOf(invitation, key) };
    await requestMailbox(server, "join", request, network);
    return exchange(membership, after, values, network);
  });
  const { inviting: _inviting, members = [], ...place } = page.group ?? {};
  const known = mergeMembers(members, membership.members);
  return { ...page, membership: { ...membership, ...place, members: known } };
}

/** A member leaves, and their entries are deleted. When the maker does, the whole group is erased. */
export async function endMembership(membership: Membership, network?: Network): Promise<void> {
  const { server, name, tokens } = membership;
  if (isMaker(membership)) await requestMailbox(server, "erase", { tokens }, network);
  else await requestMailbox(server, "leave", { name, tokens }, network);
}
