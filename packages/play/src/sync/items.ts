/** What travels in a person's mailbox. An entry is a list of items. */
import { continues, type Game, hash, readGame, type Summary } from "@wordie/core";
import { dealOf, type Extra, openExtra } from "@wordie/core/records";
import * as v from "valibot";
import { hex128 } from "../mailboxes/protocol.ts";

const item = v.variant("type", [
  /** `changes` is how often its deal had been deleted or restored, as far as the sender knew. */
  v.object({ type: v.literal("game"), record: v.unknown(), changes: v.optional(v.number()) }),
  v.object({ type: v.literal("extra"), record: v.unknown() }),
  /** A value of some `SyncedData`. */
  v.object({ type: v.literal("data"), name: v.string(), value: v.unknown() }),
  /** The deals and records that a device already had when it joined. */
  v.object({ type: v.literal("common"), ids: v.array(v.string()) }),
  /** The token of a phrase that this one replaced. */
  v.object({ type: v.literal("earlier"), token: hex128 }),
  /** An entry cannot be read, so whoever has what it held must send that again. */
  v.object({ type: v.literal("lost"), tag: v.string() }),
]);
export type Item = v.InferOutput<typeof item>;

export type ReadItem =
  | { type: "game"; game: Game; changes: number }
  | { type: "extra"; extra: Extra }
  | Exclude<Item, { type: "game" | "extra" }>
  | { type: "newer"; value: unknown }
  | { type: "damaged" };

/** `names` are those of the `SyncedData` that this app has. */
export function readItem(value: unknown, names: readonly string[]): ReadItem {
  const unread = (reason: "newer" | "damaged"): ReadItem => ({ type: reason, value });
  const parsed = v.safeParse(item, value);
  if (!parsed.success) {
    const [{ type, input }] = parsed.issues;
    return unread(type === "variant" && typeof input === "string" ? "newer" : "damaged");
  }
  const { output } = parsed;
  if (output.type === "game") {
    const read = readGame(output.record);
    if (!read.ok) return unread(read.reason);
    // Each device names for itself a copy that went its own way.
    const game = { ...read.game, id: dealOf(read.game.id) };
    return { type: "game", game, changes: output.changes ?? 0 };
  }
  if (output.type === "extra") {
    const read = openExtra(output.record);
    if (!read.ok) return unread(read.reason);
    return read.record.kind === "import"
      ? unread("damaged")
      : { type: "extra", extra: read.record };
  }
  return output.type === "data" && !names.includes(output.name) ? unread("newer") : output;
}

/** It needs only a summary, so that games which have not changed are not read. */
export function fingerprintOfGame({ id, digest }: Summary, changes: number): number {
  return hash(`${dealOf(id)} ${digest} ${changes}`);
}

export const fingerprintOf = (value: unknown) => hash(JSON.stringify(value));

/** A mailbox has a game as it stood after each move. Of copies with the same moves, the last stays. */
export function latestCopies(games: readonly Game[]): Game[] {
  const byDeal = new Map<string, Game[]>();
  const follows = (a: Game, b: Game) => a.moves.length >= b.moves.length && continues(a, b);
  for (const game of games) {
    const others = (byDeal.get(game.id) ?? []).filter((other) => !follows(game, other));
    byDeal.set(game.id, others.some((other) => follows(other, game)) ? others : [...others, game]);
  }
  return [...byDeal.values()].flat();
}
