/**
 * What a request comes to: events for the server to append, or a refusal. Nothing here changes a
 * room. Only the loading of words is waited for, so the room must not change meanwhile either.
 */
import type { Move } from "../rules/game.ts";
import { play, statusOf } from "../rules/play.ts";
import { elect } from "./due.ts";
import { ROOM_LIMITS } from "./limits.ts";
import { isSameName, readName } from "./names.ts";
import {
  checkPlan,
  dealRound,
  lexiconFor,
  type RoomDealer,
  type RoomSettings,
  rematchOf,
} from "./plan.ts";
import type { RequestOf, RoomCommand, RoomPlan } from "./protocol.ts";
import { type Denied, type RoomPreview, refused } from "./refusals.ts";
import {
  COACH_NAME,
  deadlineOf,
  isPlayer,
  type Room,
  type RoomEvent,
  type RoomFact,
  type Round,
  type Seat,
} from "./room.ts";

/** No events means that there was nothing left to do, as when a command is sent again. */
export type Decision = { ok: true; events: RoomEvent[] } | Denied;

/** A round is dealt and thrown away, so that a plan with no words fails now and not at its start. */
async function settingsFor(
  plan: RoomPlan,
  dealer: RoomDealer,
): Promise<{ ok: true; settings: RoomSettings } | Denied> {
  const checked = checkPlan(plan, dealer.now);
  const trial = checked.ok ? await dealRound(plan, [], dealer) : checked;
  return trial.ok ? checked : trial;
}

/** The first event of a new room, whose host has seat 0. */
export async function openRoom(
  { plan, name: typed, watch = false }: Pick<RequestOf<"open">, "plan" | "name" | "watch">,
  key: string,
  dealer: RoomDealer,
): Promise<Decision> {
  const name = readName(typed);
  if (!name) return refused("bad-name");
  if (plan.coach && isSameName(name, COACH_NAME)) return refused("name-taken");
  const checked = await settingsFor(plan, dealer);
  if (!checked.ok) return checked;
  const [{ settings }, host] = [checked, { name, key }];
  return { ok: true, events: [{ kind: "opened", at: dealer.now, plan, settings, host, watch }] };
}

/** Someone who left is still listed while they have a game to their name. */
export function isListed({ round, results }: Room, { seat, state }: Seat): boolean {
  if (state !== "left") return state === "seated";
  const played = results.some(({ finishes }) => finishes.some((one) => one.seat === seat));
  return played || !!round?.runners.has(seat);
}

function previewOf({ seats, host, locked, settings }: Room): RoomPreview {
  const { rules, together, rounds } = settings;
  const players = seats.filter(isPlayer).length;
  return { host: seats[host]?.name ?? "", game: rules.game, together, rounds, players, locked };
}

/** The event, if one is needed, for a seat that has lost its connection or has one again. */
export function markPresence(room: Room, seat: number, away: boolean): RoomEvent[] {
  const { state, away: was = false } = room.seats[seat] as Seat;
  // With the room's own time, so that a forgotten tab which reconnects keeps no room alive.
  return state === "seated" && away !== was ? [{ kind: "presence", at: room.at, seat, away }] : [];
}

/** The seat that this key has, or a new one. A lock keeps out only those who have none. */
export function enterRoom(
  room: Room,
  { key, name: typed }: { key: string; name?: string | undefined },
  now: number,
): { ok: true; seat: number; events: RoomEvent[] } | Denied {
  const { seats } = room;
  const own = seats.find((seat) => seat.key === key && seat.role !== "coach");
  if (own?.state === "removed") return refused("removed");
  // In a closed room too, whose results are still theirs to see.
  if (own?.state === "seated") {
    return { ok: true, seat: own.seat, events: markPresence(room, own.seat, false) };
  }
  if (room.closed) return refused("closed");
  if (typed === undefined) return { ok: false, reason: "no-seat", preview: previewOf(room) };
  if (room.locked) return refused("locked");
  const name = readName(typed);
  if (!name) return refused("bad-name");
  const isFull = seats.filter(isPlayer).length >= ROOM_LIMITS.players;
  if (isFull || (!own && seats.length >= ROOM_LIMITS.seats)) return refused("full");
  const others = seats.filter((seat) => seat !== own && isListed(room, seat));
  if (others.some((other) => isSameName(other.name, name))) return refused("name-taken");
  const seat = own?.seat ?? seats.length;
  const at = Math.max(now, room.at);
  return { ok: true, seat, events: [{ kind: "joined", at, seat, name, key }] };
}

type Outcome = RoomFact | Denied | undefined;
type InRound = Extract<RoomCommand, { round: string }>;

async function decideMove(
  room: Room,
  round: Round,
  seat: number,
  command: Extract<InRound, { kind: "guess" | "give-up" }>,
  { now, shelf }: RoomDealer,
): Promise<Outcome> {
  const { settings, plan } = room;
  const runner = round.runners.get(seat);
  if (!runner) return refused("watching");
  const deadline = deadlineOf(settings, round);
  if (deadline && now >= deadline.at) return refused("round-over");
  const game = settings.together ? round.board : runner.game;
  if (statusOf(game) !== "playing") return refused(settings.together ? "round-over" : "finished");
  if (command.kind === "give-up") {
    return settings.together
      ? refused("shared-board")
      : { kind: "moved", seat, move: { giveUp: true } };
  }
  const turn = game.moves.length;
  if (settings.together && (command.turn ?? turn) !== turn) return refused("turn-over");
  if (turn >= ROOM_LIMITS.guesses) return refused("too-many-guesses");
  const lexicon = await lexiconFor(round.deal, plan, shelf);
  // A proposal needs only checking, which spares the evil host its search for a reply.
  const tried = game.rules.evil ? { ...game, rules: { ...game.rules, evil: false } } : game;
  const played = play(tried, command.text, lexicon, new Date(now));
  if (!played.ok) return { ok: false, reason: played.reason, coded: played.coded };
  const move = played.game.moves.at(-1) as Move & { guess: string };
  return settings.together
    ? { kind: "voted", seat, guess: move.guess }
    : { kind: "moved", seat, move };
}

async function decideInRound(
  room: Room,
  seat: number,
  command: InRound,
  dealer: RoomDealer,
): Promise<Outcome> {
  const { round, results } = room;
  if (round?.deal.game.id !== command.round) {
    const isPast = round || results.some(({ game }) => game.id === command.round);
    return refused(isPast ? "round-over" : "no-round");
  }
  if (command.kind === "end") return { kind: "ended" };
  if (command.kind !== "count-votes") return decideMove(room, round, seat, command, dealer);
  return round.votes.size > 0 ? elect(room, round, dealer) : refused("no-votes");
}

async function decideStart(room: Room, dealer: RoomDealer): Promise<Outcome> {
  if (room.round) return refused("round-on");
  if (room.results.length >= room.settings.rounds) return refused("rounds-over");
  if (!room.seats.some(isPlayer)) return refused("no-players");
  const dealt = await dealRound(room.plan, room.dealt, dealer);
  return dealt.ok ? { kind: "started", deal: dealt.deal } : dealt;
}

async function decideRematch(
  room: Room,
  word: string | undefined,
  dealer: RoomDealer,
): Promise<Outcome> {
  if (room.results.length < room.settings.rounds) return refused("rounds-left");
  const checked = await settingsFor(rematchOf(room.plan, word), dealer);
  return checked.ok ? { kind: "rematched", word, settings: checked.settings } : checked;
}

const ANYONES: readonly RoomCommand["kind"][] = ["guess", "give-up", "leave"];

function outcomeOf(
  room: Room,
  own: Seat,
  command: RoomCommand,
  dealer: RoomDealer,
): Outcome | Promise<Outcome> {
  if (own.seat !== room.host && !ANYONES.includes(command.kind)) return refused("host-only");
  switch (command.kind) {
    case "leave":
      return { kind: "left", seat: own.seat };
    case "start":
      return decideStart(room, dealer);
    case "rematch":
      return decideRematch(room, command.word, dealer);
    case "lock":
      return command.locked === room.locked
        ? undefined
        : { kind: "locked", locked: command.locked };
    case "remove": {
      const other = room.seats[command.seat];
      const isThere = other && other !== own && isListed(room, other);
      return isThere ? { kind: "removed", seat: other.seat } : refused("no-such-player");
    }
    case "hand-over": {
      if (own.role === "presenter") return refused("presenter-stays");
      const other = room.seats[command.seat];
      const isThere = other && other !== own && isPlayer(other);
      return isThere ? { kind: "handed-over", seat: other.seat } : refused("no-such-player");
    }
    default:
      return decideInRound(room, own.seat, command, dealer);
  }
}

/** A command from a seat that the server has authenticated. */
export async function decide(
  room: Room,
  seat: number,
  { id, command }: Pick<RequestOf<"command">, "id" | "command">,
  dealer: RoomDealer,
): Promise<Decision> {
  const own = room.seats[seat];
  if (own?.done.includes(id)) return { ok: true, events: [] };
  if (own?.state !== "seated") return refused(own?.state === "removed" ? "removed" : "no-seat");
  if (room.closed) return refused("closed");
  // Two processes' clocks may differ, and a room's time never runs backwards.
  const at = Math.max(dealer.now, room.at);
  const outcome = await outcomeOf(room, own, command, { ...dealer, now: at });
  if (outcome && "ok" in outcome) return outcome;
  return { ok: true, events: outcome ? [{ ...outcome, at, by: [seat, id] }] : [] };
}
