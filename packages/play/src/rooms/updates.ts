/** What has happened between two views of a room, however many changes were missed between them. */
import { type Status, viewOf } from "@wordie/core";
import type { Progress, RoomPlayer, RoomView, RoundResult, RoundView } from "@wordie/core/rooms";
import { marksByTurn, type TurnMarks } from "@wordie/core/rules";

export type RoomUpdate =
  /** Someone came or went. */
  | { kind: "players"; joined: RoomPlayer[]; gone: RoomPlayer[] }
  | { kind: "host"; player: RoomPlayer }
  | { kind: "locked"; locked: boolean }
  /** Also on entering a room in the middle of one. */
  | { kind: "started"; round: RoundView }
  /** `marks` is missing where they gave up. */
  | { kind: "rival"; player: RoomPlayer; marks?: TurnMarks | undefined; status: Status }
  | { kind: "voted"; player: RoomPlayer; guess: string; votes: number }
  /** Also, for the last round, on entering a room between two. */
  | { kind: "ended"; result: RoundResult }
  | { kind: "rematch" }
  /** The host has left, with nobody to take over. */
  | { kind: "closed" };

const playerAt = ({ players }: RoomView, seat: number) => players.find((one) => one.seat === seat);

function movesOf(
  room: RoomView,
  own: number,
  before: readonly Progress[],
  after: readonly Progress[],
) {
  const earlier = new Map(before.map((one) => [one.seat, one]));
  return after.flatMap(({ seat, turns, status }): RoomUpdate[] => {
    const { turns: seen = [], status: was = "playing" } = earlier.get(seat) ?? {};
    const isNews = seat !== own && (turns.length > seen.length || status !== was);
    const player = isNews && playerAt(room, seat);
    if (!player) return [];
    const fresh = turns.slice(seen.length);
    return (fresh.length > 0 ? fresh : [undefined]).map((marks, i) => {
      return { kind: "rival", player, marks, status: i < fresh.length - 1 ? "playing" : status };
    });
  });
}

function votesOf(room: RoomView, before: RoundView | undefined, { ballot, board }: RoundView) {
  const earlier =
    before?.board.guesses.length === board.guesses.length ? before.ballot.proposals : [];
  return ballot.proposals.flatMap(({ guess, seats }) => {
    const seen = earlier.find((one) => one.guess === guess)?.seats ?? [];
    return seats.flatMap((seat, i): RoomUpdate[] => {
      const player = !seen.includes(seat) && playerAt(room, seat);
      return player ? [{ kind: "voted", player, guess, votes: i + 1 }] : [];
    });
  });
}

/** The rivals' last guesses, where a round ended while the connection was down. */
function missedIn(room: RoomView, own: number, round: RoundView, { game, finishes }: RoundResult) {
  if (room.settings.together || game.id !== round.id) return [];
  const progress = finishes.map(({ seat, moves }) => {
    const view = viewOf({ ...game, moves });
    return { seat, turns: marksByTurn(view), status: view.status };
  });
  return movesOf(room, own, round.progress, progress).filter(
    (move) => "marks" in move && move.marks,
  );
}

function membersOf(before: RoomView, room: RoomView): RoomUpdate[] {
  const updates: RoomUpdate[] = [];
  const onlyIn = (one: RoomView, other: RoomView) =>
    one.players.filter(({ seat, left }) => !left && (playerAt(other, seat) ?? { left: true }).left);
  if (room.players !== before.players) {
    const [joined, gone] = [onlyIn(room, before), onlyIn(before, room)];
    if (joined.length + gone.length > 0) updates.push({ kind: "players", joined, gone });
  }
  const host = room.host !== before.host && playerAt(room, room.host);
  if (host) updates.push({ kind: "host", player: host });
  if (room.locked !== before.locked) updates.push({ kind: "locked", locked: room.locked });
  return updates;
}

/** `before` is missing on entering. `own` is this device's seat, whose moves its game tells of. */
export function updatesBetween(
  before: RoomView | undefined,
  room: RoomView,
  own: number,
): RoomUpdate[] {
  const updates = before ? membersOf(before, room) : [];
  const { round, results } = room;
  const lastSeen = before?.results.at(-1)?.game.id;
  const seen = results.findIndex(({ game }) => game.id === lastSeen) + 1;
  if (lastSeen && !seen) updates.push({ kind: "rematch" });
  for (const result of before ? results.slice(seen) : results.slice(round ? results.length : -1)) {
    if (before?.round) updates.push(...missedIn(room, own, before.round, result));
    updates.push({ kind: "ended", result });
  }
  if (round) {
    const same = before?.round?.id === round.id ? before.round : undefined;
    if (!same) updates.push({ kind: "started", round });
    updates.push(...movesOf(room, own, same?.progress ?? [], round.progress));
    updates.push(...votesOf(room, same, round));
  }
  if (room.closed && !before?.closed) updates.push({ kind: "closed" });
  return updates;
}
