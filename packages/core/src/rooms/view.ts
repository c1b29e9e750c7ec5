/** All that a room's members may see, and the small changes that keep it up to date. */
import type { Game, Status, View } from "../rules/game.ts";
import { isOwnList } from "../rules/options.ts";
import { marksByTurn, type TurnMarks, viewOf } from "../rules/play.ts";
import { isListed } from "./decide.ts";
import type { RoomSettings } from "./plan.ts";
import type { RoomRequest } from "./protocol.ts";
import type { Denied } from "./refusals.ts";
import {
  type Deadline,
  deadlineOf,
  type Room,
  type RoomEvent,
  type Round,
  type Seat,
  votesCloseAt,
} from "./room.ts";
import type { RoundResult } from "./standings.ts";

export interface RoomPlayer extends Pick<Seat, "seat" | "name" | "role"> {
  /** Whether they chose the words, and so may know them. */
  choseWords?: true;
  /** Whether they have gone for good, and are listed only for their results. */
  left?: true;
  /** Whether they have lost their connection, and may yet come back. */
  away?: true;
}

/** A game in a race as rivals see it: colours, and never letters. */
export interface Progress {
  seat: number;
  turns: TurnMarks[];
  status: Status;
}

export interface Ballot {
  /** The oldest first, which is the one that wins a tie. */
  proposals: { guess: string; seats: number[] }[];
  /** When the leader will be played. Null until something is proposed. */
  closesAt: number | null;
}

export interface RoundView extends Pick<Game, "id" | "rules" | "list" | "clue"> {
  /** From 1. */
  number: number;
  startedAt: number;
  deadline: Deadline | null;
  /** How many letters each secret has. */
  length: number;
  unknownSecret: boolean;
  /** The shared board; in a race, the empty one that everyone begins with. */
  board: View;
  /** Everyone who plays this round. Anyone else is watching it. */
  progress: Progress[];
  ballot: Ballot;
}

/** The same for everyone in the room. */
export interface RoomView extends Pick<Room, "code" | "sequence" | "host" | "locked" | "closed"> {
  settings: RoomSettings;
  players: RoomPlayer[];
  /** The one being played. */
  round: RoundView | null;
  /** The rounds that are over, since the last rematch. */
  results: RoundResult[];
}

/** A seat's own game in a race, which only that seat is sent. */
export interface OwnGame {
  round: string;
  view: View;
}

/** One for each event, and the same for everyone. After a gap in `sequence`, enter again. */
export type RoomChange = { sequence: number } & (
  | { kind: "joined" | "presence"; player: RoomPlayer }
  /** `marks` is missing where they gave up. */
  | { kind: "moved"; seat: number; marks?: TurnMarks; status: Status; deadline: Deadline | null }
  | { kind: "voted"; seat: number; guess: string; closesAt: number | null }
  | { kind: "ended"; result: RoundResult }
  | {
      kind: Exclude<RoomEvent["kind"], "joined" | "presence" | "moved" | "voted" | "ended">;
      /** Whoever left, was removed or became the host. */
      seat?: number;
      set: Partial<RoomView>;
    }
);

/** The answer to `open` and `enter`. */
export interface Entered {
  ok: true;
  seat: number;
  room: RoomView;
  own: OwnGame | null;
  /** The server's time, to count deadlines down against. */
  now: number;
  /** Where others can reach the server, if it knows better than a client on its own machine. */
  address?: string | undefined;
}

/** The answer to a command, once its event is stored. */
export interface Done {
  ok: true;
  sequence: number;
  own: OwnGame | null;
}

export type RoomReply = Entered | Done | Denied;

/** Socket.IO's two maps of events. */
export interface RoomClientEvents {
  room(request: RoomRequest, answer: (reply: RoomReply) => void): void;
}

export interface RoomServerEvents {
  change(change: RoomChange): void;
}

/** A game that is over shows its secrets, but here others may still be playing it. */
function withoutSecrets(game: Game): View {
  const { written: _written, ...view } = viewOf(game);
  // That `letters` is there at all would tell of an accent that has yet to be found.
  if (view.kind === "hangman" && view.letters === view.shown) delete view.letters;
  return { ...view, secrets: null };
}

/** Guests do not have the host's list, so their coach goes by the built-in words. */
const listFor = ({ list }: Game) => (isOwnList(list) ? "common" : list);

function resultFor(result: RoundResult): RoundResult {
  return { ...result, game: { ...result.game, list: listFor(result.game) } };
}

function playerOf({ chooser }: Room, { seat, name, role, state, away }: Seat): RoomPlayer {
  return {
    seat,
    name,
    role,
    ...(seat === chooser && { choseWords: true }),
    ...(state === "left" && { left: true }),
    ...(away && { away }),
  };
}

function playersOf(room: Room): RoomPlayer[] {
  return room.seats.filter((seat) => isListed(room, seat)).map((seat) => playerOf(room, seat));
}

function progressOf(seat: number, game: Game): Progress {
  const view = viewOf(game);
  return { seat, turns: marksByTurn(view), status: view.status };
}

function roundViewOf({ round, settings, results }: Room): RoundView | null {
  if (!round) return null;
  const { game, unknownSecret } = round.deal;
  const { id, rules, clue, secrets } = game;
  return {
    id,
    number: results.length + 1,
    startedAt: round.startedAt,
    deadline: deadlineOf(settings, round),
    rules,
    list: listFor(game),
    ...(clue && { clue }),
    length: secrets[0]?.length ?? 0,
    unknownSecret,
    board: withoutSecrets(round.board),
    progress: Array.from(round.runners, ([seat, runner]) => progressOf(seat, runner.game)),
    ballot: {
      proposals: Array.from(round.proposals, ([guess, seats]) => ({ guess, seats: [...seats] })),
      closesAt: votesCloseAt(round),
    },
  };
}

export function roomViewOf(room: Room): RoomView {
  const { code, sequence, host, locked, closed, settings } = room;
  const [players, round, results] = [
    playersOf(room),
    roundViewOf(room),
    room.results.map(resultFor),
  ];
  return { code, sequence, host, locked, closed, settings, players, round, results };
}

function ownGameOf({ round, settings }: Room, seat: number): OwnGame | null {
  const runner = settings.together ? undefined : round?.runners.get(seat);
  return runner ? { round: runner.game.id, view: withoutSecrets(runner.game) } : null;
}

export function enteredReply(room: Room, seat: number, now: number): Entered {
  return { ok: true, seat, room: roomViewOf(room), own: ownGameOf(room, seat), now };
}

export function doneReply(room: Room, seat: number): Done {
  return { ok: true, sequence: room.sequence, own: ownGameOf(room, seat) };
}

/** What everyone is told of an event. Call it straight after `applyEvent`. */
export function changeOf(room: Room, event: RoomEvent): RoomChange {
  const { sequence, host, locked, closed, settings } = room;
  const round = room.round as Round;
  switch (event.kind) {
    case "joined":
    case "presence":
      return { sequence, kind: event.kind, player: playerOf(room, room.seats[event.seat] as Seat) };
    case "moved": {
      const { seat } = event;
      const { turns, status } = progressOf(seat, round.runners.get(seat)?.game as Game);
      const marks = "guess" in event.move && { marks: turns.at(-1) };
      return {
        sequence,
        kind: "moved",
        seat,
        ...marks,
        status,
        deadline: deadlineOf(settings, round),
      };
    }
    case "voted": {
      const { seat, guess } = event;
      return { sequence, kind: "voted", seat, guess, closesAt: votesCloseAt(round) };
    }
    case "ended":
      return { sequence, kind: "ended", result: resultFor(room.results.at(-1) as RoundResult) };
    case "left":
    case "removed": {
      const set = { host, closed, players: playersOf(room), round: roundViewOf(room) };
      return { sequence, kind: event.kind, seat: event.seat, set };
    }
    case "handed-over":
      return { sequence, kind: event.kind, seat: host, set: { host } };
    case "locked":
      return { sequence, kind: event.kind, set: { locked } };
    case "started":
    case "elected":
      return { sequence, kind: event.kind, set: { round: roundViewOf(room) } };
    case "rematched":
      return {
        sequence,
        kind: event.kind,
        set: { settings, players: playersOf(room), results: [] },
      };
    default:
      return { sequence, kind: event.kind, set: {} };
  }
}

function withVote({ proposals }: Ballot, seat: number, guess: string): Ballot["proposals"] {
  if (proposals.some((one) => one.guess === guess && one.seats.includes(seat))) return proposals;
  const all = proposals.some((one) => one.guess === guess)
    ? proposals
    : [...proposals, { guess, seats: [] }];
  return all
    .map((one) => ({
      guess: one.guess,
      seats:
        one.guess === guess ? [...one.seats, seat] : one.seats.filter((other) => other !== seat),
    }))
    .filter(({ seats }) => seats.length > 0);
}

/** A client's view after the next change. What did not change is still the same object. */
export function withChange(before: RoomView, change: RoomChange): RoomView {
  const view = { ...before, sequence: change.sequence };
  const round = view.round as RoundView;
  switch (change.kind) {
    case "joined":
    case "presence": {
      const others = view.players.filter(({ seat }) => seat !== change.player.seat);
      return { ...view, players: [...others, change.player].sort((a, b) => a.seat - b.seat) };
    }
    case "moved": {
      const { seat, marks, status, deadline } = change;
      const progress = round.progress.map((one) =>
        one.seat === seat
          ? { seat, status, turns: marks ? [...one.turns, marks] : one.turns }
          : one,
      );
      return { ...view, round: { ...round, progress, deadline } };
    }
    case "voted": {
      const proposals = withVote(round.ballot, change.seat, change.guess);
      return { ...view, round: { ...round, ballot: { proposals, closesAt: change.closesAt } } };
    }
    case "ended":
      return { ...view, round: null, results: [...view.results, change.result] };
    default:
      return { ...view, ...change.set };
  }
}

export type RoomPhase = "lobby" | "playing" | "between" | "final";

export function phaseOf({ round, results, settings, closed }: RoomView): RoomPhase {
  if (round) return "playing";
  if (closed || results.length >= settings.rounds) return "final";
  return results.length > 0 ? "between" : "lobby";
}
