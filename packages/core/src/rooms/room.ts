/** A room's events, and the state that they fold into. Only the server holds either. */
import type { Game, Move } from "../rules/game.ts";
import { giveUp, kindOf, statusOf } from "../rules/play.ts";
import { ROOM_TIMES } from "./limits.ts";
import { type RoomSettings, type RoundDeal, rematchOf } from "./plan.ts";
import type { RoomPlan } from "./protocol.ts";
import { finishesOf, type RoundResult } from "./standings.ts";

export type RoomFact =
  | { kind: "opened"; plan: RoomPlan; settings: RoomSettings; host: Entrant; watch: boolean }
  | ({ kind: "joined"; seat: number } & Entrant)
  | { kind: "left" | "removed" | "handed-over"; seat: number }
  | { kind: "presence"; seat: number; away: boolean }
  | { kind: "locked"; locked: boolean }
  | { kind: "started"; deal: RoundDeal }
  /** The coach's whole game, which is then played out at a person's pace. */
  | { kind: "coach-planned"; moves: readonly Move[] }
  | { kind: "moved"; seat: number; move: Move }
  | { kind: "voted"; seat: number; guess: string }
  /** A move on the shared board. The evil host's secrets change with each. */
  | ({ kind: "elected"; move: Move } & Pick<Game, "secrets" | "written">)
  | { kind: "ended" }
  | { kind: "rematched"; word?: string; settings: RoomSettings };

/** Plain JSON. It may hold secrets, so it is stored and never sent. */
export type RoomEvent = RoomFact & {
  /** In milliseconds. */
  at: number;
  /** The seat and id of the command that it came from. */
  by?: [seat: number, id: string];
};

interface Entrant {
  name: string;
  /** Whatever the server knows the seat's owner by, such as a hash of their token. */
  key: string;
}

export interface Seat extends Entrant {
  /** Its place in the room's `seats`. */
  seat: number;
  role: "player" | "presenter" | "coach";
  state: "seated" | "left" | "removed";
  /** Whether it has lost its connection. It keeps its place and its role. */
  away?: boolean;
  /** The ids of its latest commands. */
  done: string[];
}

interface Runner {
  game: Game;
  /** Once the game is over, milliseconds from the round's start. */
  time?: number;
}

export interface Round {
  deal: RoundDeal;
  startedAt: number;
  /** By seat. On a shared board, these only say who may vote. */
  runners: Map<number, Runner>;
  /** How many people, the coach apart, are still playing. */
  playing: number;
  /** Once someone has finished and so is waiting, the time of anyone's latest move. */
  waitingSince?: number;
  /** The coach's moves that are yet to be played, once its worker has given them. */
  coachMoves?: Move[];
  /** The shared board. In a race it stays empty. */
  board: Game;
  /** This turn's proposals with their voters, the oldest first. */
  proposals: Map<string, Set<number>>;
  votes: Map<number, string>;
  /** When this turn's first proposal was made. */
  proposedAt?: number;
}

export interface Room {
  code: string;
  /** How many events it has had, which is the number of the last. */
  sequence: number;
  /** The time of the last event. Connections that come and go do not move it. */
  at: number;
  plan: RoomPlan;
  settings: RoomSettings;
  seats: Seat[];
  host: number;
  /** The seat of whoever chose the words, if anyone did. */
  chooser: number | undefined;
  locked: boolean;
  /** Whether the host left with nobody to take over. */
  closed: boolean;
  /** The one being played. */
  round: Round | undefined;
  results: RoundResult[];
  /** Every secret so far, those before a rematch included. */
  dealt: string[];
}

/** The host has the first seat, and the coach the next if it plays. */
export const COACH_SEAT = 1;
export const COACH_NAME = "Coach";

/** A client sends one command at a time, but several windows may share a seat. */
const REMEMBERED_COMMANDS = 16;

export const isPlayer = ({ role, state }: Seat) => role === "player" && state === "seated";

const isCoach = (room: Room, seat: number) => room.seats[seat]?.role === "coach";

/** When the coach makes its nth guess, in milliseconds from the round's start. */
export function coachTime({ rules, seconds }: RoomSettings, nth: number): number {
  const { guessesWords } = kindOf(rules);
  const pace = guessesWords ? ROOM_TIMES.coachWord : ROOM_TIMES.coachLetter;
  // It keeps up with a short clock.
  const hurried = ((seconds ?? Infinity) * 1000) / (guessesWords ? 8 : 30);
  return Math.round(nth * Math.min(pace, hurried));
}

function withMove(game: Game, move: Move, at: number): Game {
  return { ...game, moves: [...game.moves, move], playedAt: new Date(at).toISOString() };
}

function move(room: Room, round: Round, seat: number, made: Move, at: number): void {
  const runner = round.runners.get(seat) as Runner;
  runner.game = withMove(runner.game, made, at);
  const isOver = statusOf(runner.game) !== "playing";
  if (isCoach(room, seat)) {
    round.coachMoves?.shift();
    if (isOver) runner.time = coachTime(room.settings, runner.game.moves.length);
    return;
  }
  if (isOver) {
    runner.time = at - round.startedAt;
    round.playing--;
  }
  if (isOver || round.waitingSince !== undefined) round.waitingSince = at;
}

function withdrawVote(round: Round, seat: number): void {
  const guess = round.votes.get(seat) ?? "";
  const voters = round.proposals.get(guess);
  round.votes.delete(seat);
  if (voters?.delete(seat) && voters.size === 0) round.proposals.delete(guess);
  if (round.votes.size === 0) round.proposedAt = undefined;
}

function vote(round: Round, seat: number, guess: string, at: number): void {
  if (round.votes.get(seat) === guess) return;
  // Changing the only vote does not wind the clock back.
  const { proposedAt = at } = round;
  withdrawVote(round, seat);
  round.votes.set(seat, guess);
  round.proposals.set(guess, (round.proposals.get(guess) ?? new Set<number>()).add(seat));
  round.proposedAt = proposedAt;
}

/** Someone who walks out of a race has lost it. Anyone else who goes was never in the round. */
function unseat(room: Room, seat: Seat, state: "left" | "removed", at: number): void {
  const { round, settings } = room;
  const runner = round?.runners.get(seat.seat);
  seat.state = state;
  if (round && runner) {
    const isPlaying = runner.time === undefined;
    if (state === "removed" || settings.together) {
      withdrawVote(round, seat.seat);
      round.runners.delete(seat.seat);
      if (isPlaying && seat.role === "player") round.playing--;
    } else if (isPlaying) {
      runner.game = giveUp(runner.game, new Date(at));
      runner.time = at - round.startedAt;
      round.playing--;
    }
  }
  if (seat.seat !== room.host) return;
  // A class is never left in a pupil's hands.
  const heirs = seat.role === "presenter" ? [] : room.seats.filter(isPlayer);
  const heir = heirs.find(({ away }) => !away) ?? heirs[0];
  if (heir) room.host = heir.seat;
  else Object.assign(room, { closed: true, round: undefined });
}

function start(room: Room, deal: RoundDeal, at: number): void {
  const { game } = deal;
  const seated = room.seats.filter(({ role, state }) => role !== "presenter" && state === "seated");
  room.dealt.push(...game.secrets);
  room.round = {
    deal,
    startedAt: at,
    runners: new Map(seated.map(({ seat }) => [seat, { game }])),
    playing: seated.filter(isPlayer).length,
    board: game,
    proposals: new Map(),
    votes: new Map(),
  };
}

function end(room: Room, { runners, board, startedAt }: Round, at: number): void {
  const played = Array.from(runners, ([seat, { game, time = at - startedAt }]) => ({
    seat,
    game: giveUp(room.settings.together ? board : game, new Date(at)),
    time,
  }));
  const game = { ...board, moves: [] };
  room.results.push({ number: room.results.length + 1, game, finishes: finishesOf(played) });
  room.round = undefined;
}

function applyToRound(room: Room, round: Round, event: RoomEvent): void {
  switch (event.kind) {
    case "coach-planned":
      round.coachMoves = [...event.moves];
      break;
    case "moved":
      move(room, round, event.seat, event.move, event.at);
      break;
    case "voted":
      vote(round, event.seat, event.guess, event.at);
      break;
    case "elected": {
      const { written: _ofLastStandIn, ...board } = withMove(round.board, event.move, event.at);
      const { secrets, written } = event;
      round.board = { ...board, secrets, ...(written && { written }) };
      Object.assign(round, { proposals: new Map(), votes: new Map(), proposedAt: undefined });
      break;
    }
    case "ended":
      end(room, round, event.at);
  }
}

/** Folds one more event into a room, in place, so that a guess costs the same in a room of any size. */
export function applyEvent(room: Room, event: RoomEvent): void {
  room.sequence++;
  room.at = event.at;
  switch (event.kind) {
    case "joined": {
      const { seat, name, key } = event;
      room.seats[seat] = { seat, name, key, role: "player", state: "seated", done: [] };
      break;
    }
    case "left":
    case "removed":
      unseat(room, room.seats[event.seat] as Seat, event.kind, event.at);
      break;
    case "presence":
      (room.seats[event.seat] as Seat).away = event.away;
      break;
    case "handed-over":
      room.host = event.seat;
      break;
    case "locked":
      room.locked = event.locked;
      break;
    case "started":
      start(room, event.deal, event.at);
      break;
    case "rematched": {
      const [plan, { settings }] = [rematchOf(room.plan, event.word), event];
      const choosers = { word: room.host, list: room.chooser, "built-in": undefined };
      Object.assign(room, { plan, settings, chooser: choosers[settings.words], results: [] });
      break;
    }
    default:
      if (room.round) applyToRound(room, room.round, event);
  }
  if (!event.by) return;
  const { done } = room.seats[event.by[0]] as Seat;
  if (done.push(event.by[1]) > REMEMBERED_COMMANDS) done.shift();
}

/** A room from its whole log, which begins with the event that `openRoom` gave. */
export function foldRoom(code: string, [first, ...rest]: readonly RoomEvent[]): Room {
  if (first?.kind !== "opened") throw new Error("A room's log begins with its opening.");
  const { plan, settings, host, watch, at } = first;
  const state = "seated";
  const seats: Seat[] = [
    { ...host, seat: 0, role: watch ? "presenter" : "player", state, done: [] },
  ];
  if (settings.coach) {
    seats.push({ name: COACH_NAME, key: "", seat: COACH_SEAT, role: "coach", state, done: [] });
  }
  const room: Room = {
    code,
    sequence: 1,
    at,
    plan,
    settings,
    seats,
    host: 0,
    chooser: settings.words === "built-in" ? undefined : 0,
    locked: false,
    closed: false,
    round: undefined,
    results: [],
    dealt: [],
  };
  for (const event of rest) applyEvent(room, event);
  return room;
}

/** When a round will be ended for those who are still playing, and by what. */
export interface Deadline {
  at: number;
  why: "clock" | "idle";
}

export function deadlineOf({ seconds }: RoomSettings, round: Round): Deadline | null {
  const clock = round.startedAt + (seconds ?? Infinity) * 1000;
  const idle = (round.waitingSince ?? Infinity) + ROOM_TIMES.idle;
  if (idle < clock) return { at: idle, why: "idle" };
  return seconds === null ? null : { at: clock, why: "clock" };
}

export function votesCloseAt({ proposedAt }: Round): number | null {
  return proposedAt === undefined ? null : proposedAt + ROOM_TIMES.vote;
}
