/** What a room does unasked: it ends rounds, counts votes and plays the coach's moves. */
import type { Shelf } from "../deal/shelf.ts";
import type { Game, Move } from "../rules/game.ts";
import { giveUp, play, statusOf } from "../rules/play.ts";
import { ROOM_TIMES } from "./limits.ts";
import { lexiconFor, type RoomDealer, shelfWith } from "./plan.ts";
import {
  COACH_SEAT,
  coachTime,
  deadlineOf,
  type Room,
  type RoomEvent,
  type RoomFact,
  type Round,
  votesCloseAt,
} from "./room.ts";

/** The proposal with the most votes, and among equals the oldest. */
function leaderOf({ proposals }: Round): { guess: string; votes: number } {
  let leader = { guess: "", votes: 0 };
  for (const [guess, { size }] of proposals)
    if (size > leader.votes) leader = { guess, votes: size };
  return leader;
}

/** Whether proposals with these votes need wait for no more: all have voted, or most agree. */
export function isDecided(votes: readonly number[], voters: number): boolean {
  const cast = votes.reduce((sum, count) => sum + count, 0);
  return cast > 0 && (cast === voters || 2 * Math.max(...votes) > voters);
}

/** Plays the leading proposal on the shared board. */
export async function elect(
  room: Room,
  round: Round,
  { now, shelf }: RoomDealer,
): Promise<RoomFact> {
  const lexicon = await lexiconFor(round.deal, room.plan, shelf);
  // It was checked when it was proposed, perhaps against the words of an older process.
  const lenient = { ...lexicon, inDictionary: () => true };
  const played = play(round.board, leaderOf(round).guess, lenient, new Date(now));
  if (!played.ok) throw new Error(`A proposal was refused when elected: ${played.reason}`);
  const { moves, secrets, written } = played.game;
  return { kind: "elected", move: moves.at(-1) as Move, secrets, ...(written && { written }) };
}

/** The coach's game, while it is playing one. */
function coachGame({ settings }: Room, { runners }: Round): Game | undefined {
  const runner = settings.coach ? runners.get(COACH_SEAT) : undefined;
  return runner?.time === undefined ? runner?.game : undefined;
}

interface Step {
  at: number;
  what: "end" | "elect" | "coach";
}

function stepTogether(room: Room, round: Round): Step | undefined {
  if (round.playing === 0 || statusOf(round.board) !== "playing")
    return { at: room.at, what: "end" };
  const closesAt = votesCloseAt(round);
  if (closesAt === null) return undefined;
  const votes = Array.from(round.proposals.values(), ({ size }) => size);
  return { at: isDecided(votes, round.playing) ? room.at : closesAt, what: "elect" };
}

function stepInRace(room: Room, round: Round): Step | undefined {
  const coach = coachGame(room, round);
  const isAlone = round.playing === 0;
  if (coach && round.coachMoves) {
    const next = round.startedAt + coachTime(room.settings, coach.moves.length + 1);
    return { at: isAlone ? room.at : next, what: "coach" };
  }
  return isAlone ? { at: room.at + (coach ? ROOM_TIMES.coachWait : 0), what: "end" } : undefined;
}

function nextStep(room: Room): Step | undefined {
  const { round, settings } = room;
  if (!round) return undefined;
  const step = (settings.together ? stepTogether : stepInRace)(room, round);
  const deadline = deadlineOf(settings, round);
  return deadline && !(step && step.at <= deadline.at) ? { at: deadline.at, what: "end" } : step;
}

/** When `settle` will next have something to do. It may be at once, so ask after every event. */
export function dueAt(room: Room): number | undefined {
  return nextStep(room)?.at;
}

/** The next thing that is due by now, if there is one. Another may be due after it. */
export async function settle(room: Room, dealer: RoomDealer): Promise<RoomEvent[]> {
  const [step, { round }] = [nextStep(room), room];
  if (!step || !round || step.at > Math.max(dealer.now, room.at)) return [];
  // Stamped with the time that it fell due, so that a server's absence is in nobody's time.
  const at = Math.max(step.at, room.at);
  if (step.what === "end") return [{ kind: "ended", at }];
  if (step.what === "elect") return [{ ...(await elect(room, round, dealer)), at }];
  return [{ kind: "moved", at, seat: COACH_SEAT, move: round.coachMoves?.[0] as Move }];
}

/** The game that the coach has yet to play on a worker, if any, and the words to play it with. */
export function coachTask(room: Room, shelf: Shelf): { game: Game; shelf: Shelf } | undefined {
  const { round, plan } = room;
  const game = round && !round.coachMoves ? coachGame(room, round) : undefined;
  return game && { game, shelf: shelfWith(plan, shelf) };
}

/** Takes the worker's guesses for the game with this id. With none, the coach gives up. */
export async function planCoach(
  room: Room,
  { id, guesses }: { id: string; guesses: readonly string[] },
  { now, shelf }: RoomDealer,
): Promise<RoomEvent[]> {
  const task = coachTask(room, shelf);
  if (!room.round || task?.game.id !== id) return [];
  let { game } = task;
  const { pool } = await lexiconFor(room.round.deal, room.plan, shelf);
  // With no salt, Hangman gives the hints that the worker had. Nobody sees them until the end.
  const lexicon = { pool, inDictionary: () => true };
  for (const guess of guesses) {
    if (statusOf(game) !== "playing") break;
    const played = play(game, guess, lexicon, new Date(now));
    if (played.ok) game = played.game;
  }
  const { moves } = giveUp(game, new Date(now));
  return [{ kind: "coach-planned", at: Math.max(now, room.at), moves }];
}
