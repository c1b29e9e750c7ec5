/** What passes between a room's clients and its server. */
import * as v from "valibot";
import { clue, listOf, matching, written } from "../rules/fields.ts";
import { GAMES } from "../rules/options.ts";
import { ROOM_LIMITS } from "./limits.ts";
import { type Denied, refused } from "./refusals.ts";

/** Raised by any change that the other side could misread. */
export const PROTOCOL = 1;

const text = v.pipe(v.string(), v.maxLength(300));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const options = v.pipe(v.record(text, v.union([text, v.number(), v.boolean()])), v.maxEntries(40));

const plan = v.strictObject({
  game: v.picklist(GAMES),
  /** As `setUp` takes them, but for `words`, whose place `entries` takes. */
  options,
  preferences: v.optional(options),
  /** The host's own list. It stays on the server. */
  entries: v.optional(
    v.pipe(
      listOf(v.strictObject({ secret: written, clue: v.optional(clue) })),
      v.maxLength(ROOM_LIMITS.entries),
    ),
  ),
  rounds: v.optional(v.number()),
  /** Each round's clock. */
  seconds: v.optional(v.number()),
  together: v.optional(v.boolean()),
  coach: v.optional(v.boolean()),
});

/** What a host asks to play. It may hold the secret, so no guest is ever sent it. */
export interface RoomPlan extends v.InferOutput<typeof plan> {}

/** The `id` of the round that a command was meant for, so that a late one harms no other. */
const round = text;

const command = v.variant("kind", [
  /** On a shared board it proposes or votes, and `turn` is how many guesses that board had. */
  v.strictObject({ kind: v.literal("guess"), round, text, turn: v.optional(count) }),
  v.strictObject({ kind: v.literal("give-up"), round }),
  /** For good. A connection that merely drops keeps its seat. */
  v.strictObject({ kind: v.literal("leave") }),
  v.strictObject({ kind: v.literal("start") }),
  v.strictObject({ kind: v.literal("end"), round }),
  /** Plays the leading proposal without waiting for more votes. */
  v.strictObject({ kind: v.literal("count-votes"), round }),
  v.strictObject({ kind: v.literal("lock"), locked: v.boolean() }),
  v.strictObject({ kind: v.literal("remove"), seat: count }),
  v.strictObject({ kind: v.literal("hand-over"), seat: count }),
  /** A chosen word is not played twice: without a new one, the rematch has built-in words. */
  v.strictObject({ kind: v.literal("rematch"), word: v.optional(text) }),
]);

export type RoomCommand = v.InferOutput<typeof command>;

/** The client makes it up and keeps it, so that entering twice takes one seat. */
const token = matching(/^[\w-]{22,64}$/);
const protocol = v.literal(PROTOCOL);

const request = v.variant("kind", [
  v.strictObject({
    kind: v.literal("open"),
    protocol,
    token,
    name: text,
    /** Whether the host only presents. */
    watch: v.optional(v.boolean()),
    plan,
  }),
  /** Takes a seat, or resumes the token's. Without a name it only resumes. */
  v.strictObject({ kind: v.literal("enter"), protocol, token, code: text, name: v.optional(text) }),
  /** A command that is sent again with the same `id` is carried out once. */
  v.strictObject({ kind: v.literal("command"), id: matching(/^[\w-]{1,32}$/), command }),
]);

export type RoomRequest = v.InferOutput<typeof request>;
export type RequestOf<Kind extends RoomRequest["kind"]> = Extract<RoomRequest, { kind: Kind }>;

function sizeOf(sent: unknown): number {
  try {
    return JSON.stringify(sent ?? null).length;
  } catch {
    // It is nested too deeply for the stack.
    return Infinity;
  }
}

/** Checks whatever a client sent: its version first, since another's shapes may differ. */
export function readRequest(sent: unknown): { ok: true; request: RoomRequest } | Denied {
  const { kind, protocol: version = PROTOCOL } = Object(sent);
  if (Number.isInteger(version) && version !== PROTOCOL) {
    return { ok: false, reason: "other-version", protocol: PROTOCOL };
  }
  const most = kind === "open" ? ROOM_LIMITS.openBytes : ROOM_LIMITS.requestBytes;
  // Before its shape, since checking a huge list would hold up every other room.
  if (sizeOf(sent) > most) return refused("too-large");
  const read = v.safeParse(request, sent, { abortEarly: true });
  if (read.success) return { ok: true, request: read.output };
  return refused(read.issues[0].type === "max_length" ? "too-large" : "malformed");
}
