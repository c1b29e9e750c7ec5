/**
 * What a device and the server say to each other about a mailbox: an append-only list of encrypted
 * entries. Each request is a POST of JSON to `MAILBOX_PATH/ACTION`.
 *
 * A mailbox's name is derived from its owner's token, and a member's id from their first. So a
 * server that has lost everything still knows who may make a mailbox again, and who may post as whom.
 */
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";

export const MAILBOX_PATH = "/api/mailboxes";

export const MAILBOX_LIMITS = {
  /** Of all the entries of one request, or of one answer, as text. */
  batchBytes: 8 * 2 ** 20,
  batchEntries: 2000,
  /** In a group, besides its maker. */
  members: 50,
  /** With those who have gone. */
  membersEver: 500,
  /** One for each new phrase, and a maker's for each new invitation. */
  tokens: 1000,
} as const;

/** The member that a mailbox's owner posts as. */
export const OWNER = "owner";

/** HKDF-SHA-256, to 128 bits in hexadecimal. What one purpose gives says nothing of another's. */
export function derive(secret: string, purpose: string): string {
  return bytesToHex(deriveBytes(secret, purpose, 16));
}

export function deriveBytes(secret: string, purpose: string, length: number): Uint8Array {
  return hkdf(sha256, utf8ToBytes(secret), utf8ToBytes("wordie"), utf8ToBytes(purpose), length);
}

export const mailboxNameOf = (token: string) => derive(token, "mailbox name");
export const memberIdOf = (firstToken: string) => derive(firstToken, "member id");
/** What the server keeps in place of a token or an invitation. */
export const verifierOf = (token: string) => derive(token, "verifier");

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
export const hex128 = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
/** Oldest first. The last is the one in use. */
export const tokenList = v.pipe(
  v.array(hex128),
  v.minLength(1),
  v.maxLength(MAILBOX_LIMITS.tokens),
);

/** The last entry that was read. A restored server has another tag at that number, or none. */
export const cursorSchema = v.object({ number: count, tag: v.pipe(v.string(), v.maxLength(32)) });
export type Cursor = v.InferOutput<typeof cursorSchema>;
export const FROM_START: Cursor = { number: 0, tag: "" };

export const memberSchema = v.object({
  id: hex128,
  /** Of their token in use. Null once they have left or been removed, which is for good. */
  verifier: v.nullable(hex128),
  /** How many tokens they had before it. */
  renewals: count,
});
export type Member = v.InferOutput<typeof memberSchema>;

/** The later state of each member, in order of id. Between equals, the first given stays. */
export function mergeMembers(...lists: (readonly Member[])[]): Member[] {
  const rank = ({ verifier, renewals }: Member) => (verifier === null ? Infinity : renewals);
  const latest = new Map<string, Member>();
  for (const member of lists.flat()) {
    const other = latest.get(member.id);
    if (!other || rank(member) > rank(other)) latest.set(member.id, member);
  }
  return [...latest.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

const sealedText = v.pipe(v.string(), v.minLength(1), v.regex(/^[\w-]*$/));

export const MAILBOX_REQUESTS = {
  /**
   * Makes the mailbox of the last token unless it is there, and leaves a marker in place of the
   * mailbox of each earlier one. Repeating it changes nothing.
   */
  open: v.object({
    tokens: tokenList,
    group: v.optional(
      v.object({
        /** Its verifier. */
        invitation: hex128,
        members: v.pipe(v.array(memberSchema), v.maxLength(MAILBOX_LIMITS.membersEver)),
        /** The name of an earlier mailbox, whose entries and members move to this one. */
        from: v.optional(hex128),
      }),
    ),
  }),
  /**
   * Gives what follows the cursor; or, only if nothing does, appends the entries. An owner sends
   * their last token. A member sends all of theirs, and a new last one ends those before it.
   */
  exchange: v.object({
    name: hex128,
    tokens: tokenList,
    after: cursorSchema,
    entries: v.pipe(
      v.array(sealedText),
      v.maxLength(MAILBOX_LIMITS.batchEntries),
      v.check((all) => all.reduce((sum, one) => sum + one.length, 0) <= MAILBOX_LIMITS.batchBytes),
    ),
  }),
  /** Deletes the mailboxes of all these tokens, and leaves markers. */
  erase: v.object({ tokens: tokenList }),
  join: v.object({ name: hex128, invitation: hex128, tokens: tokenList }),
  /** Ends a membership, and deletes its entries. */
  leave: v.object({ name: hex128, tokens: tokenList }),
};
export type MailboxAction = keyof typeof MAILBOX_REQUESTS;
export type MailboxRequest<Action extends MailboxAction> = v.InferOutput<
  (typeof MAILBOX_REQUESTS)[Action]
>;

/** The answer to `exchange`. Every other action answers `{}`. */
export const pageSchema = v.object({
  /** The cursor's entry is gone, so this is from the start, and what was sent may be lost. */
  restarted: v.boolean(),
  entries: v.array(v.object({ ...cursorSchema.entries, member: v.string(), data: v.string() })),
  /** After these entries, or after those that were appended. */
  cursor: cursorSchema,
  more: v.boolean(),
  appended: v.boolean(),
  group: v.optional(
    v.object({
      /** Its name now, and how many it had before. */
      name: hex128,
      moves: count,
      members: v.array(memberSchema),
      /** False once a member has renewed their token, since their lost device has it too. */
      inviting: v.boolean(),
    }),
  ),
});
export type SealedPage = v.InferOutput<typeof pageSchema>;

/** Why the server refused, as `{ error }`, with its HTTP status. */
export const MAILBOX_REFUSALS = {
  /** It was never made, or was idle too long, or the server lost it. */
  missing: 404,
  erased: 410,
  /** By a new phrase; or, to one who would join, by a new invitation. */
  replaced: 410,
  denied: 403,
  removed: 403,
  full: 413,
  "group-full": 409,
  "server-full": 507,
} as const;
export type MailboxRefusal = keyof typeof MAILBOX_REFUSALS;
