/** The games of a round that is over: to reveal, to keep, to grade, and as a table. */
import { type Game, localDay, type Source, type View, viewOf } from "@wordie/core";
import { listsForGame } from "@wordie/core/coach";
import {
  type Finish,
  type RoomPlayer,
  type RoomSettings,
  type RoomView,
  type RoundResult,
  type Standing,
  standingsOf,
} from "@wordie/core/rooms";
import type { ScoreTable } from "../challenges/score-table.ts";
import { ask } from "../coach/coach.ts";
import type { Platform } from "../platform.ts";

export function sourceOf({ words, together }: RoomSettings): Source {
  return {
    kind: "room",
    ...(words !== "built-in" && { chosen: true }),
    ...(together && { together }),
  };
}

/** Two people who share a device each have their own game of a race, and one of a shared board. */
export function gameIdOf(round: string, seat: number, { together }: RoomSettings): string {
  return together ? round : `${round}-${seat}`;
}

/** One player's game as a record. It is the same whenever it is made, and so is kept once. */
export function gameOf({ game }: RoundResult, finish: Finish, settings: RoomSettings): Game {
  const startedAt = new Date(game.startedAt);
  return {
    ...game,
    id: gameIdOf(game.id, finish.seat, settings),
    day: localDay(startedAt),
    playedAt: new Date(startedAt.getTime() + finish.time).toISOString(),
    source: sourceOf(settings),
    moves: finish.moves,
  };
}

export interface Revealed extends Omit<Finish, "moves"> {
  player: RoomPlayer;
  game: Game;
  view: View;
}

/** Everyone's game of a round, best first. */
export function revealOf({ players, settings }: RoomView, result: RoundResult): Revealed[] {
  return result.finishes.flatMap((finish) => {
    const player = players.find(({ seat }) => seat === finish.seat);
    const [{ moves: _moves, ...score }, game] = [finish, gameOf(result, finish, settings)];
    return player ? { ...score, player, game, view: viewOf(game) } : [];
  });
}

export const wordOf = ({ game: { secrets, written = secrets } }: RoundResult) => written.join(", ");

/** As they stood after so many rounds. */
export function standingsAfter({ players, results }: RoomView, rounds: number): Standing[] {
  return standingsOf(players, results.slice(0, rounds));
}

export function scoreTableOf({ players, results }: RoomView): ScoreTable<{ points: number }> {
  return {
    words: results.map(wordOf),
    players: standingsOf(players, results).map(({ seat, name, rank, points }) => {
      const scores = results.map(
        ({ finishes }) => finishes.find((one) => one.seat === seat) ?? null,
      );
      return { name, rank, points, scores };
    }),
  };
}

/** By a game's id, from 0 to 100. Null where it had no choice to grade; missing until it is known. */
export type Skills = Readonly<Record<string, number | null>>;

/** Grades games one at a time, so that the player's own review never waits long for the coach. */
export async function gradeGames(
  games: readonly Game[],
  { coach, shelf }: Platform,
  signal: AbortSignal,
  onGrade: (skills: Skills) => void,
): Promise<void> {
  const [first] = games;
  if (!first) return;
  const lists = listsForGame(first, shelf);
  const known = new Map<string, number | null>();
  const gradeOf = (game: Game) =>
    new Promise<number | null>((resolve) => {
      const finish = (grade: number | null) => {
        signal.removeEventListener("abort", abort);
        cancel();
        resolve(grade);
      };
      const abort = () => finish(null);
      const cancel = ask(
        coach,
        { question: { kind: "review", game }, lists },
        {
          onFailure: abort,
          onUpdate: ({ answer, thinking }) => thinking || finish(answer.grade),
        },
      );
      signal.addEventListener("abort", abort);
    });
  for (const game of games) {
    const moves = JSON.stringify(game.moves);
    const grade = known.has(moves) ? (known.get(moves) ?? null) : await gradeOf(game);
    if (signal.aborted) return;
    known.set(moves, grade);
    onGrade({ [game.id]: grade });
  }
}
